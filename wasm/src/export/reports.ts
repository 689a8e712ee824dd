/** A plain table, ready to be written in any format. The results' own are in ../reports. */

import type { ColumnOptions, Sheet, TableOptions } from "../api/table";
import { unpackTexts } from "../sheet/texts";

export type ReportCell = string | number;

/** How the cells of a table are read: what its file declared of each column, and the study's options. */
export interface TableReading {
  declared: (ColumnOptions | undefined)[];
  options: TableOptions;
}

export interface Report {
  title: string;
  /** Unique. */
  columns: string[];
  rows: ReportCell[][];
  /** What the text format says, where lined-up columns are not the best form. */
  lines?: string[];
  /** What the JSON format holds, where one object for each row is not the best form. */
  data?: unknown;
  /** For the table itself, so that it is written to open as the same table. */
  reading?: TableReading;
}

/** A number for reading: whole, or to four digits. */
export function shortNumber(number: number): string {
  return String(Math.abs(number) >= 1 ? Number(number.toFixed(4)) : Number(number.toPrecision(4)));
}

export function sheetReport(sheet: Sheet, options: TableOptions = {}): Report {
  const texts = sheet.columns.map(({ values }) => unpackTexts(values));
  return {
    title: "Table",
    reading: { declared: sheet.columns.map(({ declared }) => declared), options },
    columns: sheet.columns.map(({ name }) => name),
    rows: Array.from({ length: sheet.rowCount }, (_, row) =>
      sheet.columns.map(({ codes }, at) => texts[at][codes[row]]),
    ),
  };
}
