/** Excel workbooks. */

import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { RoughcutError } from "../api/error";
import type { Fix, Reading, ReadResult } from "../api/table";
import { quote, quoteList } from "../sheet/words";
import { tabulate } from "./tabulate";
import { inspectSheets, type SheetFacts, unpack } from "./workbook";

interface Worksheet extends SheetFacts {
  name: string;
  rows: unknown[][];
}

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);
}

/** A time of day is stored as a time on the day before the calendar starts. */
function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON() ?? "";
  return rounded.replace(/^1899-12-3.T|(?:T00:00:00)?\.000Z/g, "").replace("T", " ");
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  // Fifteen digits are what a spreadsheet shows: 0.1 + 0.2 is 0.3.
  return String(
    typeof cell === "number" && !Number.isInteger(cell) ? Number(cell.toPrecision(15)) : (cell ?? ""),
  );
}

async function sheetsOf(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const parts = unpack(bytes);
    const facts = inspectSheets(parts);
    // Given compressed parts, the library starts workers of its own, which a sandboxed page may forbid.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }));
    return sheets.map(({ sheet, data }, at) => ({ ...facts[at], name: sheet, rows: data ?? [] }));
  } catch (error) {
    if (error instanceof RoughcutError) throw error;
    throw new RoughcutError(
      "xlsx",
      "The file is not an xlsx workbook, or is damaged. Save it again as xlsx or CSV.",
    );
  }
}

/** Gives a merged cell's value to each place that it spans. One that leads its row, as a title does, spreads only down. */
function fillMerged({ rows, merged }: Worksheet): void {
  for (const [from, to] of merged) {
    const value = rows[from.row]?.[from.column] ?? null;
    if (value === null) continue;
    const leads = rows[from.row].findIndex((cell) => cell !== null) === from.column;
    const end = (leads ? from.column : to.column) + 1;
    for (const row of rows.slice(from.row, to.row + 1)) row.fill(value, from.column, end);
  }
}

function sheetFixes(sheets: readonly Worksheet[]): Fix[] {
  return sheets.map(({ name }) => ({ label: `Read ${quote(name)}`, options: { reading: { sheet: name } } }));
}

function holdsTable({ rows, hidden }: Worksheet): boolean {
  return !hidden && rows.filter((row) => row.filter((cell) => cell !== null).length > 1).length > 1;
}

function readWorksheet(sheet: Worksheet, reading: Reading): ReadResult {
  if (sheet.uncalculated !== undefined) {
    const message = `Cell ${sheet.uncalculated} of ${quote(sheet.name)} has a formula whose result was not saved. Open the workbook in a spreadsheet and save it again.`;
    throw new RoughcutError("xlsx", message);
  }
  fillMerged(sheet);
  const result = tabulate((take) => {
    for (const [index, row] of sheet.rows.entries()) take(row.map(cellText), index + 1);
  }, reading);
  // A workbook's numbers leave no doubt about their decimal mark.
  const columns = result.sheet.columns.map((column) =>
    /\d\.\d{3}/.test(column.values.joined)
      ? { ...column, declared: { ...column.declared, decimal: "." as const } }
      : column,
  );
  return { ...result, sheet: { ...result.sheet, columns } };
}

/** Reads the named sheet, or else the first that shows a table. */
export async function readXlsx(bytes: Uint8Array, reading: Reading): Promise<ReadResult> {
  const sheets = await sheetsOf(bytes);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const chosen =
    reading.sheet === undefined
      ? (filled.find(holdsTable) ?? filled[0] ?? sheets[0])
      : sheets.find(({ name }) => name === reading.sheet);
  const fixes = sheetFixes(filled.filter((sheet) => sheet !== chosen));
  if (!chosen) {
    const names = sheets.map(({ name }) => name);
    const message = `The workbook has no sheet ${quote(reading.sheet ?? "")}. Choose one of ${quoteList(names, 20)}.`;
    throw new RoughcutError("unknown-sheet", message, { fixes });
  }
  try {
    const { sheet, notes } = readWorksheet(chosen, reading);
    const note = {
      code: "sheet",
      message: `This is the sheet ${quote(chosen.name)}. The workbook has others.`,
      fixes,
    };
    return { sheet, notes: fixes.length > 0 ? [note, ...notes] : notes };
  } catch (error) {
    if (!(error instanceof RoughcutError)) throw error;
    throw new RoughcutError(error.code, error.message, { ...error.detail, fixes });
  }
}
