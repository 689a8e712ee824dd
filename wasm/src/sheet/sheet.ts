import { checkLimit } from "../api/limits";
import type { Codes, Sheet } from "../api/table";
import { textAt } from "./texts";

export type { Codes, Sheet, SheetColumn } from "../api/table";

export function cellAt(sheet: Sheet, row: number, column: number): string {
  const { values, codes } = sheet.columns[column];
  return textAt(values, codes[row]);
}

export function allRows(sheet: Sheet): Uint32Array {
  return new Uint32Array(sheet.rowCount).map((_, row) => row);
}

/** Zeroed codes that can hold every index below `valueCount`. */
export function makeCodes(length: number, valueCount: number): Codes {
  if (valueCount <= 2 ** 8) return new Uint8Array(length);
  return valueCount <= 2 ** 16 ? new Uint16Array(length) : new Uint32Array(length);
}

/** Refuses a table of this size if it is past a limit. */
export function checkSize(rowCount: number, columnCount: number): void {
  checkLimit("columns", columnCount, "The table", "Leave out the columns that you do not need.");
  checkLimit("rows", rowCount, "The table", "Use a sample of its rows.");
  checkLimit("cells", rowCount * columnCount, "The table", "Use fewer rows or columns.");
}
