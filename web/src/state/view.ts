import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Case, SearchStep, Sheet, Study } from "roughcut";
import * as v from "valibot";
import type { Tab } from "../document/document";
import { choiceIn, mapColumns, type ViewChoices } from "./choices";

/** What the Rules tab asks the tree to draw over its concepts. */
export interface CutOverlay {
  /** The concepts that the cut runs through. */
  concepts: string[];
  /** The steps of the search that are shown so far. */
  steps: SearchStep[];
  /** The concept whose step is being read. */
  focus?: string;
}

/** What the user has chosen to see of a study. Autosave keeps it, and a link carries it. */
export interface ChosenView {
  tab?: Tab;
  caseIndex?: number;
  choices?: ViewChoices;
}

/** What the views share that is not part of the document, and so is not undone. */
export function createView(
  study: ReadonlySignal<Study | undefined>,
  draftCase: ReadonlySignal<Case | undefined>,
) {
  const choices = signal<ViewChoices>({});
  const view = {
    /** The tab that the user chose. */
    tab: signal<Tab>(),
    /** The tab that the study opened on, which shows until the user chooses. */
    firstTab: signal<Tab>(),
    /** The one pane that is shown where there is no room for all three. */
    pane: signal<"table" | "tree" | "results">("results"),
    /** Rows here count as results do: from 0 among the rows with a decision. */
    selectedRow: signal<number>(),
    litRows: signal<ArrayLike<number>>(),
    /** Which of the table's new cases is chosen. */
    caseIndex: signal(0),
    /** The case that an embed was given, which the case's Reset goes back to. */
    givenCase: signal<Case>(),
    cut: signal<CutOverlay>(),
    /** The condition whose tree is being drawn; unset for the decision's tree. */
    treeColumn: choiceIn(choices, "tree.column", v.string()),
    /** Behind `useChoice` and `useKept`. */
    choices,
    kept: new Map<string, Signal>(),
  };

  return {
    ...view,
    /** The case to decide, if there is one. */
    newCase: computed<Case | undefined>(() => {
      const cases = study.value?.newCases ?? [];
      return draftCase.value ?? cases[Math.min(view.caseIndex.value, cases.length - 1)];
    }),

    chosenView: computed<ChosenView>(() => ({
      tab: view.tab.value,
      caseIndex: view.caseIndex.value,
      choices: choices.value,
    })),

    showView(chosen: ChosenView): void {
      batch(() => {
        view.tab.value = chosen.tab;
        view.caseIndex.value = chosen.caseIndex ?? 0;
        choices.value = chosen.choices ?? {};
      });
    },

    forgetRows(): void {
      batch(() => {
        view.selectedRow.value = undefined;
        view.litRows.value = undefined;
      });
    },

    /** Keeps the choices on their columns when an edit, or its undoing, renames one. */
    followRenames(before: Sheet, after: Sheet): void {
      const renamed = new Map<string, string>();
      for (const [at, { name, codes }] of before.columns.entries()) {
        const now = after.columns[at];
        if (now?.codes === codes && now.name !== name) renamed.set(name, now.name);
      }
      if (renamed.size === 0) return;
      choices.value = mapColumns(choices.peek(), (name) => renamed.get(name) ?? name);
    },
  };
}
