import { useMemo } from "preact/hooks";
import { rowsInUse } from "../results/facts";
import { useLitRows, useWorkbench } from "../state";
import type { Editor } from "./useEditor";

/** Lights the table's rows that lie under the selected concepts of the decision's tree. */
export function useLighting({ column, movable }: Editor): void {
  const study = useWorkbench().currentStudy.value;
  const rows = useMemo(() => {
    if (!study || column.role !== "decision" || movable.length === 0) return undefined;
    const selected = new Set(movable);
    const under: boolean[] = [];
    for (const { name, parents } of study.concepts)
      under.push(selected.has(name) || parents.some((parent) => under[parent]));
    const found = rowsInUse(study).filter((row) => under[study.rowConcepts[row]]);
    return found.length > 0 ? found : undefined;
  }, [study, column, movable.join("\n")]);
  useLitRows(rows);
}
