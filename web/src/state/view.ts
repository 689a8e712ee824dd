import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Case, SearchStep, Study } from "roughcut";
import type { Tab } from "../document/document";

/** What the Rules tab asks the tree to draw over its concepts. */
export interface CutOverlay {
  /** The concepts that the cut runs through. */
  concepts: string[];
  /** The steps of the search that are shown so far. */
  steps: SearchStep[];
  /** The concept whose step is being read. */
  focus?: string;
}

/** What the views share that is not part of the work: it is neither saved nor undone. */
export function createView(study: ReadonlySignal<Study | undefined>, firstTab: Tab) {
  const view = {
    tab: signal<Tab>(firstTab),
    /** The one pane that is shown where there is no room for all three. */
    pane: signal<"table" | "tree" | "results">("results"),
    /** Rows here count as results do: from 0 among the rows with a decision. */
    selectedRow: signal<number>(),
    litRows: signal<ArrayLike<number>>(),
    /** Which of the table's new cases is chosen. */
    caseIndex: signal(0),
    /** A case that is not in the table. While set, it stands in for the chosen one. */
    draftCase: signal<Case>(),
    cut: signal<CutOverlay>(),
    /** The condition whose tree is being drawn; unset for the decision's tree. */
    treeColumn: signal<string>(),
  };

  return {
    ...view,
    /** The case to decide, if there is one. */
    newCase: computed<Case | undefined>(() => {
      const cases = study.value?.newCases ?? [];
      return view.draftCase.value ?? cases[Math.min(view.caseIndex.value, cases.length - 1)];
    }),

    forgetRows(): void {
      batch(() => {
        view.selectedRow.value = undefined;
        view.litRows.value = undefined;
      });
    },

    forgetChoices(): void {
      batch(() => {
        view.caseIndex.value = 0;
        view.draftCase.value = undefined;
        view.treeColumn.value = undefined;
      });
    },
  };
}
