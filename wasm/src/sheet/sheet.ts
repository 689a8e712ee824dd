import { checkLimit } from "../api/limits";
import type { ColumnOptions } from "../api/table";
import { type Texts, textAt } from "./texts";

/** Indices into a dictionary, in the narrowest array that holds them. */
export type Codes = Uint8Array | Uint16Array | Uint32Array;

export interface SheetColumn {
  /** Unique in its sheet. */
  readonly name: string;
  /** The cells' texts as typed. Some may be listed twice, or no longer be used by any row. */
  readonly values: Texts;
  readonly codes: Codes;
  /** What the file itself said of the column: its type, order, role, weight or tree. */
  readonly declared?: ColumnOptions;
}

/** A table of text cells, before any meaning is given to them. Never changed in place: edits share columns. */
export interface Sheet {
  readonly columns: readonly SheetColumn[];
  readonly rowCount: number;
}

export function cellAt(sheet: Sheet, row: number, column: number): string {
  const { values, codes } = sheet.columns[column];
  return textAt(values, codes[row]);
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
