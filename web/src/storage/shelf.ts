/**
 * The studies that this browser keeps. Each version of one lies in a slot of its own, as a label and the text of a
 * project file. Nothing leaves the shelf but by `remove`.
 */

import { createStore, delMany, get, getMany, keys, promisifyRequest, type UseStore } from "idb-keyval";

export interface Kept {
  slot: string;
  title: string;
  rowCount: number;
  savedAt: number;
  /** The document's id. Release 0.1 wrote neither this nor what follows. */
  study?: string;
  /** New at each write, so that a tab can tell whether the slot still holds what it last saw there. */
  revision?: string;
  shownAt?: number;
  /** What was on view, in the terms of a link. */
  view?: Record<string, string | undefined>;
}

export type Place = Pick<Kept, "slot" | "revision">;
export type Shelf = ReturnType<typeof createShelf>;

const LABEL = "kept:";
/** A page saved by release 0.1 deletes all but 20 of the labels with this prefix, so no new label has it. */
const OLD_LABEL = "label:";
const TEXT = "text:";

/** Every call rejects where storage is blocked or full. */
export function createShelf() {
  let store: UseStore | undefined;
  const open = () => {
    store ??= createStore("roughcut", "studies");
    return store;
  };
  const otherTabs = new BroadcastChannel("roughcut-shelf");
  const listeners: (() => void)[] = [];
  function tellListeners(): void {
    for (const listener of listeners) listener();
  }
  otherTabs.onmessage = tellListeners;

  async function labelIn(studies: IDBObjectStore, slot: string): Promise<Kept | undefined> {
    const found = [LABEL, OLD_LABEL].map((prefix) => promisifyRequest(studies.get(prefix + slot)));
    const [label, old] = await Promise.all(found);
    return label ?? old;
  }

  /** Replaces a slot's label with what `next` gives, and its text too, in one transaction. False if it gives nothing. */
  function replace(slot: string, next: (old?: Kept) => Kept | undefined, text?: string | Blob) {
    return open()("readwrite", async (studies) => {
      const label = next(await labelIn(studies, slot));
      if (!label) return false;
      if (text !== undefined) studies.put(text, TEXT + slot);
      studies.put(label, LABEL + slot);
      studies.delete(OLD_LABEL + slot);
      await promisifyRequest(studies.transaction);
      return true;
    });
  }

  return {
    /** The one last used comes first. */
    async list(): Promise<Kept[]> {
      const all = await keys<string>(open());
      const labels = all.filter((key) => key.startsWith(LABEL) || key.startsWith(OLD_LABEL));
      const found = await getMany<Kept>(labels, open());
      const usedAt = ({ shownAt, savedAt }: Kept) => shownAt ?? savedAt;
      return found.filter((kept) => kept !== undefined).sort((a, b) => usedAt(b) - usedAt(a));
    },

    read: async (slot: string) => new Response(await get<string | Blob>(TEXT + slot, open())).text(),

    async holds({ slot, revision }: Place): Promise<boolean> {
      const label = await open()("readonly", (studies) => labelIn(studies, slot));
      return !!label && label.revision === revision;
    },

    /** Writes over `revision`, or into an empty slot. False, with nothing written, if the slot holds another. */
    async write(label: Kept, text: string | Blob, revision?: string): Promise<boolean> {
      const written = await replace(
        label.slot,
        (old) => (!old || old.revision === revision ? label : undefined),
        text,
      );
      if (written) otherTabs.postMessage(0);
      return written;
    },

    /** Notes that a version is on show, and how. False if its slot no longer holds it. */
    touch({ slot, revision }: Place, view: Kept["view"]): Promise<boolean> {
      return replace(slot, (old) =>
        old && old.revision === revision ? { ...old, view, shownAt: Date.now() } : undefined,
      );
    },

    async remove(slot: string): Promise<void> {
      await delMany(
        [LABEL, OLD_LABEL, TEXT].map((prefix) => prefix + slot),
        open(),
      );
      otherTabs.postMessage(0);
      tellListeners();
    },

    /** Calls back when a version is removed, or another tab writes one. */
    onChange(listener: () => void): void {
      listeners.push(listener);
    },
  };
}

/** The versions of each study, in the list's order. A version under another title is a study of its own. */
export function byStudy(list: Kept[]): Kept[][] {
  const sameStudy = (a: Kept, b: Kept) =>
    a.title === b.title && (a.study && b.study ? a.study === b.study : a.rowCount === b.rowCount);
  const studies: Kept[][] = [];
  for (const kept of list) {
    const versions = studies.find(([latest]) => sameStudy(latest, kept));
    if (versions) versions.push(kept);
    else studies.push([kept]);
  }
  return studies;
}
