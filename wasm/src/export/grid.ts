/** A table as it is printed: texts of one line each. */

import { type Report, type ReportCell, shortNumber } from "./reports";

export interface Line {
  cells: string[];
  /** How far its first cell is set in, as in an outline. */
  indent?: number;
  strong?: boolean;
  /** From 0 to 1: the length of a bar after its cells, in a format that can draw one. */
  bar?: number;
}

export interface Grid {
  header: string[];
  lines: Line[];
  /** The columns that hold figures, and so are set to the right. */
  numeric: boolean[];
}

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

export function gridOf({ columns, rows }: Report): Grid {
  const show = (cell: ReportCell) => (typeof cell === "number" ? shortNumber(cell) : oneLine(cell));
  return {
    header: columns.map(show),
    lines: rows.map((row) => ({ cells: row.map(show) })),
    numeric: columns.map((_, at) => rows.length > 0 && rows.every((row) => typeof row[at] === "number")),
  };
}
