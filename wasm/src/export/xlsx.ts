import writeWorkbook from "write-excel-file/universal";
import { RoughcutError } from "../api/error";
import type { Report, ReportCell } from "./reports";

const MOST_ROWS = 2 ** 20;

/** A text becomes a number only if the spreadsheet will show it as typed: `-3.5`, but not `007` or `1.10`. */
function isExactNumber(cell: ReportCell): boolean {
  return (
    typeof cell === "number" ||
    (cell.length <= 15 && Number.isFinite(Number(cell)) && String(Number(cell)) === cell)
  );
}

export async function writeXlsx({ title, columns, rows }: Report): Promise<Uint8Array> {
  if (rows.length >= MOST_ROWS) {
    throw new RoughcutError("limit", "An xlsx sheet holds 1,048,576 rows at most. Export this one as CSV.");
  }
  const header = columns.map((value) => ({ value, type: String, fontWeight: "bold" as const }));
  const body = rows.map((row) =>
    row.map((cell) => {
      if (cell === "") return null;
      return isExactNumber(cell)
        ? { value: Number(cell), type: Number }
        : { value: String(cell), type: String };
    }),
  );
  const widths = columns.map((name, at) => {
    const longest = rows
      .slice(0, 200)
      .reduce((most, row) => Math.max(most, String(row[at]).length), name.length);
    return { width: Math.min(longest + 2, 80) };
  });
  const workbook = writeWorkbook([header, ...body], { sheet: title, columns: widths, stickyRowsCount: 1 });
  return new Uint8Array(await (await workbook.toBlob()).arrayBuffer());
}
