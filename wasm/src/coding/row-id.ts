import { textAt } from "../sheet/texts";
import type { CodedTable } from "./coded";

/** The id column's text, or else the row's number from 1. */
export function rowId(table: Pick<CodedTable, "ids">, row: number): string {
  return (table.ids && textAt(table.ids, row)) || String(row + 1);
}
