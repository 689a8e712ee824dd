import { useMemo, useRef } from "preact/hooks";
import type { ColumnDetail } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { type Tree, treeOf } from "./model";
import { storedOutline, withOutline, withTree } from "./writing";

/** A column's tree. An edit shows at once, and the study's own reading of it takes over when the study has opened. */
export function useTree(column: ColumnDetail) {
  const { doc, guessed, edit, editable, currentStudy, openError } = useWorkbench();
  const blocks = useResult(
    (study, call) => study.blocks([column.name], { numbers: "raw", ...call }),
    [column],
    {
      enabled: !column.concepts,
    },
  ).value?.blocks;
  const opened = useMemo(() => treeOf(column, blocks), [column, blocks]);
  const text = storedOutline(doc.value, column);
  const counted = currentStudy.value !== undefined;
  const shown = useRef({ tree: opened, text, column });
  if (counted || shown.current.column !== column) shown.current = { tree: opened, text, column };
  const { tree } = shown.current;

  return {
    column,
    tree,
    /** Whether the row counts are those of this tree. */
    counted,
    /** The outline as it is stored: empty while the tree is the table's own. */
    text,
    /** As `withTree`. Throws if the drawing is behind the document. */
    commit(next: Tree, renamed?: [from: string, to: string]) {
      if (openError.value) throw new Error(`Mend this first: ${openError.value.message}`);
      if (shown.current.text !== text)
        throw new Error("The tree is still being read. Try again in a moment.");
      const made = withTree(guessed.peek(), column, [tree, next], { renamed, cells: editable.value.table });
      shown.current = { tree: made.tree, text: storedOutline(made.doc, column), column };
      edit(() => made.doc);
      return made;
    },
    write(outline: string, coalesce?: string): void {
      edit((now) => (storedOutline(now, column) === outline ? now : withOutline(now, column, outline)), {
        coalesce,
      });
    },
  };
}
