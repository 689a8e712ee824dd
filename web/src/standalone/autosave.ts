import { effect, signal } from "@preact/signals";
import { isExample } from "../examples";
import type { Doc, Workbench } from "../state";
import type { Message } from "../state/messages";
import { createPacker } from "../storage/packer";
import { parseDoc } from "../storage/project";
import type { Shelf } from "../storage/shelf";

const SLOT_KEY = "roughcut-slot";

export type SaveStatus = "saving" | "saved" | "failed";

/** Session storage throws in a sandbox. The shelf does too, and that is what gets reported. */
function session<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function newSlot(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function failureMessage(error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = full ? "This browser's storage is full" : "This browser blocks storage here";
  return `${cause}, so your work is not being kept. Save it to a file before you leave.`;
}

/**
 * Keeps one tab's work on the shelf. A tab writes only to a slot that it made, so two tabs never overwrite each
 * other, and each document loaded in it gets a new slot, so the one before stays.
 */
export function createAutosave(shelf: Shelf) {
  const status = signal<SaveStatus>();
  // The slot's name is in session storage only between pages, so a duplicated tab does not inherit it.
  let slot = session((storage) => storage.getItem(SLOT_KEY)) ?? undefined;
  const hideSlot = () => session((storage) => storage.removeItem(SLOT_KEY));
  hideSlot();
  addEventListener("pageshow", hideSlot);
  addEventListener("pagehide", () => session((storage) => slot && storage.setItem(SLOT_KEY, slot)));
  addEventListener(
    "beforeunload",
    (event) => (status.value ?? "saved") === "saved" || event.preventDefault(),
  );

  /** This tab's work from before a reload, or else the newest of any tab. Rejects if that is damaged. */
  async function restore(): Promise<Doc | undefined> {
    const all = await shelf.list().catch(() => []);
    const own = all.find((kept) => kept.slot === slot);
    const kept = own ?? all[0];
    slot = undefined;
    const doc = kept && (await parseDoc(await shelf.read(kept.slot)));
    slot = own?.slot;
    return doc;
  }

  /** Saves every change from now on. `saveToFile` is offered when that fails. */
  function watch(workbench: Workbench, saveToFile: () => void): void {
    const pack = createPacker();
    const waiting = new Map<string, Doc>();
    let seen = { doc: workbench.doc.peek(), loads: workbench.visit.peek() };
    let holdsOnlyAnExample = false;
    let writing = false;
    let warning: Message | undefined;

    async function write(): Promise<void> {
      writing = true;
      for (const [into, doc] of waiting) {
        waiting.delete(into);
        try {
          const label = { slot: into, title: doc.title, rowCount: doc.sheet.rowCount, savedAt: Date.now() };
          await shelf.write(label, await pack(doc));
          if (warning) workbench.dismiss(warning);
          warning = undefined;
        } catch (error) {
          const action = { label: "Save to a file", run: saveToFile };
          warning ??= workbench.say(failureMessage(error), { tone: "error", action });
        }
      }
      writing = false;
      status.value = warning ? "failed" : "saved";
    }

    effect(() => {
      const now = { doc: workbench.doc.value, loads: workbench.visit.value };
      if (now.doc === seen.doc) return;
      const loaded = now.loads !== seen.loads;
      if (!slot || (loaded && !holdsOnlyAnExample)) slot = newSlot();
      holdsOnlyAnExample = loaded && isExample(now.doc);
      seen = now;
      waiting.set(slot, now.doc);
      if (!warning) status.value = "saving";
      if (!writing) void write();
    });
  }

  /** Gives up this tab's slot, so that work which starts from another study does not overwrite what is in it. */
  function startAfresh(): void {
    slot = undefined;
  }

  return { status, restore, startAfresh, watch };
}
