import { useLayoutEffect } from "preact/hooks";
import { useWorkbench } from "./workbench";

/** Lights these rows in the table for as long as the component is shown. The last to ask wins. */
export function useLitRows(rows: ArrayLike<number> | undefined): void {
  const { litRows } = useWorkbench();
  useLayoutEffect(() => {
    if (!rows) return;
    litRows.value = rows;
    return () => {
      if (litRows.peek() === rows) litRows.value = undefined;
    };
  }, [rows]);
}
