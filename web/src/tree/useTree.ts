import { useMemo, useRef } from "preact/hooks";
import type { ColumnDetail } from "roughcut";
import { type Doc, useResult, useWorkbench } from "../state";
import { outlineText, type Tree, treeOf } from "./model";
import { storedOutline, withOutline } from "./writing";

export type TreeSource = ReturnType<typeof useTree>;

/** A column's tree. An edit shows at once, and the study's own reading of it takes over when the study has opened. */
export function useTree(column: ColumnDetail) {
  const { doc, edit, currentStudy, openError } = useWorkbench();
  const blocks = useResult((study, call) => study.blocks([column.name], call), [column], {
    enabled: !column.concepts,
  }).value?.blocks;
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
    /** `also` makes a change to the table in the same step. Throws if the drawing is behind the document. */
    commit(next: Tree, also = (same: Doc) => same): void {
      if (openError.value) throw new Error(`Mend this first: ${openError.value.message}`);
      if (shown.current.text !== text)
        throw new Error("The tree is still being read. Try again in a moment.");
      const written = outlineText(next);
      const changed = also(doc.peek());
      if (changed === doc.peek() && written === outlineText(tree)) return;
      shown.current = { tree: next, text: written, column };
      edit(() => withOutline(changed, column, written));
    },
    write(outline: string, coalesce?: string): void {
      edit((now) => (storedOutline(now, column) === outline ? now : withOutline(now, column, outline)), {
        coalesce,
      });
    },
  };
}
