import type { ColumnOptions } from "../api/table";
import { type Texts, textAt } from "./texts";

/** Indices into a dictionary, in the narrowest array that holds them. */
export type Codes = Uint8Array | Uint16Array | Uint32Array;

export interface SheetColumn {
  /** Unique in its sheet. */
  readonly name: string;
  /** The cells' texts as typed. Some may no longer be used by any row. */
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
