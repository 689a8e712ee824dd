import { batch, computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  type Case,
  type ColumnOptions,
  type Fix,
  inForce,
  readTable,
  type Sheet,
  type Study,
  withColumns,
  withOptions,
} from "roughcut";
import { withRanking, withReading, withSheet } from "../document/changes";
import { bytesApart, type Doc } from "../document/document";
import { isExample } from "../examples";
import { createHistory } from "./history";
import { createIntake } from "./intake";
import { createMessages } from "./messages";
import { createOpener } from "./opener";
import { type ChosenView, createView } from "./view";

/** What the reader may edit. Views hide or disable the controls for the rest. */
export interface Editable {
  table: boolean;
  tree: boolean;
  case: boolean;
  settings: boolean;
}

export interface EditOptions {
  /** Edits with the same key that follow each other closely, as in a drag or in typing, are undone as one. */
  coalesce?: string;
}

export type Workbench = ReturnType<typeof createWorkbench>;

/** One document with its history, its study and its shared view state. Any number can live on a page. */
export function createWorkbench(first: Doc, options: { editable?: Partial<Editable> } = {}) {
  const history = createHistory({ doc: first, visit: 0 }, (old, next) => bytesApart(old.doc, next.doc));
  const doc = computed(() => history.present.value.doc);
  const visit = computed(() => history.present.value.visit);
  const opener = createOpener(doc);
  const draftCase = computed(() => doc.value.case);
  const view = createView(opener.study, draftCase);
  const messages = createMessages();
  const leftViews = new Map<number, ChosenView>();
  let visits = 0;

  let rows: Study["sheetRows"] | undefined;
  const stopWatchingRows = effect(() => {
    const next = opener.study.value?.sheetRows;
    if (rows && (rows.length !== next?.length || rows.some((row, index) => row !== next[index])))
      view.forgetRows();
    rows = next;
  });

  /** Moves through the history, and brings the view along: each visit has its own. */
  function move(step: () => void): void {
    batch(() => {
      const before = history.present.peek();
      step();
      const after = history.present.peek();
      if (after.visit === before.visit) return view.followRenames(before.doc.sheet, after.doc.sheet);
      leftViews.set(before.visit, view.chosenView.peek());
      view.showView(leftViews.get(after.visit) ?? {});
      view.firstTab.value = undefined;
      view.kept.clear();
      view.forgetRows();
    });
  }
  const undo = () => move(history.undo);

  /** Takes the fields to replace, or a function to the next document. A change that throws is reported, not made. */
  function edit(change: Partial<Doc> | ((doc: Doc) => Doc), { coalesce }: EditOptions = {}): void {
    try {
      const now = opener.guessed.peek();
      const next = typeof change === "function" ? change(now) : { ...now, ...change };
      if (next !== now) move(() => history.push({ doc: next, visit: visit.peek() }, coalesce));
    } catch (error) {
      messages.fail(error);
    }
  }

  /** Puts another document in this one's place, as a step that can be undone. */
  function load(next: Doc): void {
    move(() => history.push({ doc: next, visit: ++visits }));
  }

  const intake = createIntake((next) => {
    const browsing = isExample(doc.peek()) && isExample(next);
    load(next);
    if (!browsing) messages.say(`Opened “${next.title}”.`, { action: { label: "Go back", run: undo } });
  });

  async function applyFix({ options: { reading, ...rest } }: Fix): Promise<void> {
    const { source } = doc.peek();
    if (!reading || !source) return edit((now) => withOptions(now, rest));
    const how = { fileName: source.fileName, reading: { ...source.reading, ...reading } };
    const { sheet, notes } = await readTable(source.data, how);
    if (doc.peek().source !== source) return;
    edit((now) => withOptions(withReading(now, sheet, { ...source, ...how, notes }), rest));
  }

  return {
    ...opener,
    ...view,
    ...messages,
    doc,
    /** The document less its references to what the study lacks. Pass this one's settings to the study. */
    inForce: computed(() => (opener.study.value ? inForce(doc.value, opener.study.value) : doc.value)),
    /** Which of the documents loaded here is shown. Edits keep the number, and undoing a load brings the last back. */
    visit,
    editable: signal<Editable>({ table: true, tree: true, case: true, settings: true, ...options.editable }),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    undo,
    redo: () => move(history.redo),
    edit,

    /** The document's case that is not in the table. While set, it stands in for the chosen one. Setting it is an edit. */
    draftCase: {
      get value() {
        return draftCase.value;
      },
      set value(cells: Case | undefined) {
        if (cells !== draftCase.peek()) edit({ case: cells }, { coalesce: "case" });
      },
    },
    editSheet(change: (sheet: Sheet) => Sheet, how?: EditOptions): void {
      edit((now) => withSheet(now, change(now.sheet)), how);
    },
    /** Merges settings by column name; `undefined` clears one. */
    editColumns(settings: Record<string, ColumnOptions>, how?: EditOptions): void {
      edit((now) => withColumns(now, settings), how);
    },
    editRanking(settings: Doc["ranking"], how?: EditOptions): void {
      edit((now) => withRanking(now, settings), how);
    },
    editRules(settings: Doc["rules"], how?: EditOptions): void {
      edit((now) => ({ ...now, rules: { ...now.rules, ...settings } }), how);
    },
    load,
    intake,
    /** Shows a study from a link or from the shelf, as it was left. */
    openWith(next: Doc, chosen: ChosenView): void {
      batch(() => {
        intake.show(next);
        view.showView(chosen);
      });
    },
    applyFix(fix: Fix): Promise<void> {
      return applyFix(fix).catch(messages.fail);
    },
    dispose(): void {
      intake.cancel();
      stopWatchingRows();
      opener.dispose();
    },
  };
}

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("This view must be inside a WorkbenchContext.");
  return workbench;
}
