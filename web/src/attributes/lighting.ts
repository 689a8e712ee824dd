import { useLayoutEffect } from "preact/hooks";
import { useWorkbench } from "../state";

/** Lights these rows in the table for as long as the component is shown. */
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
