import { useLayoutEffect } from "preact/hooks";
import { useLitRows, useWorkbench } from "../state";

/** Lights the rows of something that is open, and closes it when other rows are lit in their place. */
export function useOpenRows(rows: ArrayLike<number> | undefined, close: () => void): void {
  const { litRows } = useWorkbench();
  useLitRows(rows);
  useLayoutEffect(() => rows && litRows.subscribe((lit) => lit && lit !== rows && close()), [rows]);
}
