import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type Case, insertRows, type Sheet, type Study, setCells } from "roughcut";
import { columnReader, conditionNames } from "../results/facts";
import { useWorkbench } from "../state";

type Origin = "table" | "draft" | "copy";

/** The conditions of a row of the sheet, as a case. */
export function caseAt(study: Study, sheet: Sheet, sheetRow: number): Case {
  return Object.fromEntries(
    conditionNames(study).map((name) => [name, columnReader(sheet, name)(sheetRow).trim()]),
  );
}

/**
 * The case to decide: a draft, else the table's chosen new case, else a copy of the first row, so that there is
 * always one. `key` changes only when its values do.
 */
export function useNewCase() {
  const workbench = useWorkbench();
  const { draftCase, caseIndex, editable } = workbench;
  const [study, sheet, draft] = [workbench.study.value, workbench.studySheet.value, draftCase.value];
  const index = Math.min(caseIndex.value, (study?.newCases.length ?? 0) - 1);
  const origin: Origin = draft ? "draft" : index >= 0 ? "table" : "copy";
  const edited = workbench.doc.value.sheet;

  const cells = useMemo((): Case => {
    if (!study || !sheet) return {};
    // A draft can outlive some of its columns.
    const names = new Set(conditionNames(study));
    if (draft) return Object.fromEntries(Object.entries(draft).filter(([name]) => names.has(name)));
    return index >= 0 ? study.newCases[index] : caseAt(study, sheet, study.sheetRows[0]);
  }, [study, study?.newCases[index], draft, index]);

  // While the study opens again, it is behind the table. The fields must not spring back meanwhile.
  const behind = origin === "table" && study && edited !== sheet && edited.rowCount === sheet?.rowCount;
  const shown = behind ? caseAt(study, edited, study.newCaseRows[index]) : cells;

  return {
    origin,
    index,
    cells,
    shown,
    key: JSON.stringify(cells),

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
        caseIndex.value = next;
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
