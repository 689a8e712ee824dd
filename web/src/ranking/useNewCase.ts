import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type Case, insertRows, type Sheet, type Study, setCells } from "roughcut";
import * as v from "valibot";
import { columnReader, conditionNames, rowsInUse } from "../results/facts";
import { useChoice, useWorkbench } from "../state";

type Origin = "table" | "draft" | "past";

/** The conditions of a row of the sheet, as a case. */
export function caseAt(study: Study, sheet: Sheet, sheetRow: number): Case {
  return Object.fromEntries(
    conditionNames(study).map((name) => [name, columnReader(sheet, name)(sheetRow).trim()]),
  );
}

/**
 * The case to decide: a draft, else the table's chosen new case, else a past row, so that there is always one. A
 * past row must be decided from the others: pass `without` to the study. `key` changes only when the case does.
 */
export function useNewCase() {
  const workbench = useWorkbench();
  const { draftCase, caseIndex, editable } = workbench;
  const [study, sheet, draft] = [workbench.study.value, workbench.studySheet.value, draftCase.value];
  const firstInUse = study?.rowCounts.findIndex((count) => count > 0) ?? 0;
  const pastRow = useChoice("ranking.row", v.pipe(v.number(), v.integer()), firstInUse);
  const origin: Origin = draft ? "draft" : study?.newCases.length ? "table" : "past";
  const count = (origin === "past" ? study?.rowCount : study?.newCases.length) ?? 0;
  const index = Math.max(0, Math.min(origin === "past" ? pastRow.value : caseIndex.value, count - 1));
  const without = origin === "past" ? index : undefined;
  const edited = workbench.doc.value.sheet;

  const cells = useMemo((): Case => {
    if (!study || !sheet) return {};
    // A draft can outlive some of its columns.
    const names = new Set(conditionNames(study));
    if (draft) return Object.fromEntries(Object.entries(draft).filter(([name]) => names.has(name)));
    return origin === "table" ? study.newCases[index] : caseAt(study, sheet, study.sheetRows[index]);
  }, [study, study?.newCases[index], draft, index]);

  // While the study opens again, it is behind the table. The fields must not spring back meanwhile.
  const behind = origin === "table" && study && edited !== sheet && edited.rowCount === sheet?.rowCount;
  const shown = behind ? caseAt(study, edited, study.newCaseRows[index]) : cells;

  return {
    origin,
    /** Which of the `count` new cases, or past rows, is chosen. */
    index,
    count,
    without,
    cells,
    shown,
    key: JSON.stringify([cells, without]),

    /** A case of the table changes in the table, where the reader may edit that. */
    set(name: string, text: string): void {
      const column = edited.columns.findIndex((other) => other.name === name);
      if (study && origin === "table" && editable.value.table && column >= 0) {
        const row = study.newCaseRows[index];
        workbench.editSheet((now) => setCells(now, row, column, [[text]]), {
          coalesce: `case ${row} ${name}`,
        });
      } else {
        draftCase.value = { ...cells, [name]: text };
      }
    },

    choose(next: number): void {
      batch(() => {
        draftCase.value = undefined;
        (origin === "past" ? pastRow : caseIndex).value = next;
      });
    },

    addToTable(): void {
      const decision = study?.columns.find(({ role }) => role === "decision")?.name;
      const row = edited.columns.map(({ name }) =>
        name === decision ? "?" : Object.hasOwn(cells, name) ? String(cells[name]) : "",
      );
      batch(() => {
        workbench.editSheet((now) => insertRows(now, now.rowCount, [row]));
        draftCase.value = undefined;
        caseIndex.value = study?.newCases.length ?? 0;
      });
    },
  };
}

export type NewCase = ReturnType<typeof useNewCase>;

/** The rows that are ranked against a case. */
export function rowsRanked(study: Study, { without }: NewCase): number[] {
  return rowsInUse(study).filter((row) => row !== without || study.rowCounts[row] > 1);
}
