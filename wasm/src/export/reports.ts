/** A plain table, ready to be written in any format. The results' own are in ../reports. */

import type { Sheet } from "../sheet/sheet";
import { unpackTexts } from "../sheet/texts";

export type ReportCell = string | number;

export interface Report {
  title: string;
  /** Unique. */
  columns: string[];
  rows: ReportCell[][];
  /** What the text format says, where lined-up columns are not the best form. */
  lines?: string[];
  /** What the JSON format holds, where one object for each row is not the best form. */
  data?: unknown;
}

/** A number for reading: whole, or to four digits. */
export function shortNumber(number: number): string {
  return String(Math.abs(number) >= 1 ? Number(number.toFixed(4)) : Number(number.toPrecision(4)));
}

export function sheetReport(sheet: Sheet): Report {
  const texts = sheet.columns.map(({ values }) => unpackTexts(values));
  return {
    title: "Table",
    columns: sheet.columns.map(({ name }) => name),
    rows: Array.from({ length: sheet.rowCount }, (_, row) =>
      sheet.columns.map(({ codes }, at) => texts[at][codes[row]]),
    ),
  };
}
