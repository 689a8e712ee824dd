import { computed, effect, signal, untracked } from "@preact/signals";
import { readProject, writeProject } from "roughcut";
import { commitTyping } from "../app/typing";
import { type Choices, chosenDoc, chosenView, exampleIdOf, type Start, viewChoices } from "../share/choices";
import type { Doc, Workbench } from "../state";
import type { Message } from "../state/messages";
import type { Kept, Place, Shelf } from "../storage/shelf";
import { createTabMemory } from "./tabMemory";
import { createVersionWriter } from "./versions";

/** A table of up to this many cells fits in session storage. */
const MAX_UNSAVED_CELLS = 200_000;

export type SaveStatus = "saving" | "saved" | "failed";

/** Where a visit's work lies on the shelf, and the document that lies there if that is known. */
interface Copy {
  place: Place;
  doc?: Doc;
}

interface Actions {
  saveToFile(): void;
  showRecent(): void;
  /** Called once a reload can bring back what is on screen. */
  onKept(): void;
}

function failureMessage(error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = full ? "This browser's storage is full" : "This browser blocks storage here";
  return `${cause}, so your work is not being kept. Save it to a file before you leave.`;
}

/** Keeps one tab's work on the shelf. Each document that is loaded in the tab has its own place there. */
export function createAutosave(shelf: Shelf) {
  const memory = createTabMemory();
  const writeVersion = createVersionWriter(shelf);
  const origins = new WeakMap<Doc, Copy>();

  /** Rejects if the version is damaged. Edits of the document that it gives go back to its slot. */
  async function read({ slot, revision, view = {} }: Kept): Promise<Start> {
    const doc = await readProject(await shelf.read(slot));
    origins.set(doc, { place: { slot, revision }, doc });
    return { doc, view: chosenView(view) };
  }

  /** What this tab showed before a reload, or else the work that any tab last used. */
  async function restore(): Promise<Start | undefined> {
    const { place, view = {}, unsaved } = memory.read();
    const doc = unsaved ? await readProject(unsaved) : await chosenDoc(view);
    if (doc && place) origins.set(doc, { place });
    if (doc) return { doc, view: chosenView(view) };
    const all = await shelf.list().catch(() => []);
    const own = all.find(({ slot }) => slot === place?.slot);
    return own ? read({ ...own, view }) : all[0] && read(all[0]);
  }

  /** Saves every change from now on. A study that `isGiven` by the page's address is saved once it is changed. */
  function watch(workbench: Workbench, isGiven: boolean, actions: Actions) {
    const copies = new Map<number, Copy>();
    const statuses = signal<Record<number, SaveStatus | undefined>>({});
    const waiting = new Map<number, { doc: Doc; view: Choices }>();
    let writing = false;
    let warning: Message | undefined;
    let askedToPersist = false;

    function setStatus(visit: number, status?: SaveStatus): void {
      statuses.value = { ...statuses.peek(), [visit]: status };
    }

    function remember(unsaved?: string): void {
      const place = copies.get(workbench.visit.peek())?.place;
      const example = place ? undefined : exampleIdOf(workbench.doc.peek());
      if (!place && !example && !unsaved) return;
      memory.write({ place, view: { ...viewChoices(workbench), example }, unsaved });
      actions.onKept();
    }

    /** Whether the shelf now holds the document. One that has not changed is not put back where it was removed. */
    async function save(visit: number, doc: Doc, view: Choices): Promise<boolean> {
      const copy = copies.get(visit);
      if (copy?.doc === doc) return shelf.touch(copy.place, view);
      const { isNew, ...place } = await writeVersion(doc, view, copy?.place);
      copies.set(visit, { place, doc });
      if (copy && isNew) {
        const action = { label: "Recent work", run: actions.showRecent };
        workbench.say("This study was changed elsewhere too. Both versions are kept.", { action });
      }
      if (!askedToPersist) navigator.storage?.persist().catch(() => {});
      askedToPersist = true;
      return true;
    }

    async function saveWaiting(): Promise<void> {
      writing = true;
      for (const [visit, { doc, view }] of waiting) {
        waiting.delete(visit);
        try {
          const isHeld = await save(visit, doc, view);
          if (waiting.has(visit)) continue;
          remember();
          setStatus(visit, isHeld ? "saved" : undefined);
          if (warning) workbench.dismiss(warning);
          warning = undefined;
        } catch (error) {
          const action = { label: "Save to a file", run: actions.saveToFile };
          warning ??= workbench.say(failureMessage(error), { tone: "error", action });
          setStatus(visit, "failed");
        }
      }
      writing = false;
    }

    function onChange(visit: number, doc: Doc): void {
      const copy = copies.get(visit) ?? origins.get(doc);
      if (copy) copies.set(visit, copy);
      remember();
      if (!copy && !statuses.peek()[visit] && exampleIdOf(doc)) return;
      waiting.set(visit, { doc, view: viewChoices(workbench) });
      const isBehind = copy?.doc !== doc || writing;
      if (isBehind && statuses.peek()[visit] !== "failed") setStatus(visit, "saving");
      if (!writing) void saveWaiting();
    }

    let skips = isGiven;
    effect(() => {
      const [visit, doc] = [workbench.visit.value, workbench.doc.value, workbench.chosenView.value] as const;
      if (!skips) untracked(() => onChange(visit, doc));
      skips = false;
    });

    shelf.onChange(async () => {
      const visit = workbench.visit.peek();
      const copy = copies.get(visit);
      if (!copy || (await shelf.holds(copy.place))) return;
      if (copy === copies.get(visit) && statuses.peek()[visit] === "saved") setStatus(visit);
    });

    const status = computed(() => statuses.value[workbench.visit.value]);
    addEventListener("beforeunload", (event) => {
      commitTyping();
      const doc = workbench.doc.peek();
      const isUnsaved = (each?: SaveStatus) => each === "saving" || each === "failed";
      if (isUnsaved(status.peek()) && doc.sheet.rowCount * doc.sheet.columns.length <= MAX_UNSAVED_CELLS)
        remember(writeProject(doc));
      if (Object.values(statuses.peek()).some(isUnsaved)) event.preventDefault();
    });
    return status;
  }

  return { read, restore, watch };
}
