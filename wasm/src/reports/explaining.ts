import type { RowsToCheck } from "../api/explaining";
import type { Report } from "../export/reports";

/** `rowId` is the study's. */
export function rowsToCheckReport({ rows }: RowsToCheck, rowId: (row: number) => string): Report {
  return {
    title: "Rows to check",
    columns: ["row", "decision in the table", "decision from the other rows", "confidence", "reason"],
    rows: rows.flatMap(({ rows, actual, answer }) =>
      rows.map((row) => [rowId(row), actual, answer.decision, answer.confidence, answer.reason]),
    ),
  };
}
