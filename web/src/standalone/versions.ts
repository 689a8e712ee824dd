/**
 * Chooses the slot that a document is written to. A tab writes over a slot only if the slot still holds the version
 * that its edits began from, and no other open tab has written to it. Otherwise it starts another version.
 */

import type { Doc } from "../state";
import { createPacker } from "../storage/packer";
import type { Kept, Place, Shelf } from "../storage/shelf";

const randomName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function createVersionWriter(shelf: Shelf) {
  const pack = createPacker();
  const owned = new Set<string>();

  /** The lock lasts as long as the page. A page served over plain HTTP has no locks, and goes by revisions alone. */
  async function own(slot: string): Promise<boolean> {
    if (owned.has(slot) || !navigator.locks) return true;
    const granted = await new Promise<boolean>((answer, refuse) => {
      navigator.locks
        .request(`roughcut-slot-${slot}`, { ifAvailable: true }, (lock) => {
          answer(lock !== null);
          return lock && new Promise(() => {});
        })
        .catch(refuse);
    });
    if (granted) owned.add(slot);
    return granted;
  }

  /** A version on the shelf that is this very text. */
  async function twinOf({ id, title, sheet }: Doc, text: string | Blob): Promise<Kept | undefined> {
    let wanted: string | undefined;
    for (const kept of await shelf.list()) {
      if (kept.study !== id || kept.title !== title || kept.rowCount !== sheet.rowCount) continue;
      wanted ??= await new Response(text).text();
      if ((await shelf.read(kept.slot)) === wanted) return kept;
    }
    return undefined;
  }

  /** `from` is where the version that was edited lies. Gives where this one does, and whether that slot is new. */
  return async (doc: Doc, view: Kept["view"], from?: Place): Promise<Place & { isNew?: boolean }> => {
    const text = await pack(doc);
    const revision = randomName();
    const label = {
      study: doc.id,
      title: doc.title,
      rowCount: doc.sheet.rowCount,
      savedAt: Date.now(),
      revision,
      view,
    };
    const writeTo = async (slot: string) =>
      (await own(slot)) && shelf.write({ ...label, slot }, text, from?.revision);

    if (from && (await writeTo(from.slot))) return { slot: from.slot, revision };
    const twin = await twinOf(doc, text);
    if (twin && (await shelf.touch(twin, view))) return { slot: twin.slot, revision: twin.revision };
    const slot = randomName();
    await writeTo(slot);
    return { slot, revision, isNew: true };
  };
}
