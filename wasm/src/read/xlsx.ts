/** Excel workbooks. */

import { strFromU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { RoughcutError } from "../api/error";
import { checkLimit } from "../api/limits";
import type { Reading, ReadResult } from "../api/table";
import { checkSize } from "../sheet/sheet";
import { quote, quoteList } from "../sheet/words";
import { tabulate } from "./tabulate";

/** The library pads every row out to the farthest cell, so one far cell in a tiny file could fill the memory. */
function checkExtent(xml: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters, digits, ending] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g)) {
    rows = Math.max(rows, Number(digits));
    // A cell that closes at once is only formatted, and takes no room.
    if (ending) continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    if (column > 0) columns = Math.max(columns, column);
    if (column > 0) checkSize(Number(digits) - 1, columns);
  }
  checkSize(rows - 1, 0);
}

/**
 * The workbook's XML parts, checked against the limits and stored again without compression. The library would
 * unpack any amount, and start workers of its own to do it, which a sandboxed page may forbid.
 */
function unpacked(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: (part) => {
      if (!/\.(?:xml|rels)$/.test(part.name)) return false;
      size += Math.max(part.originalSize, part.size);
      checkLimit(
        "workbookBytes",
        size,
        "What the workbook unpacks to",
        "Save the sheet as CSV and open that.",
      );
      return true;
    },
  });
  for (const part of Object.values(parts)) {
    const xml = strFromU8(part);
    if (xml.includes("sheetData")) checkExtent(xml);
  }
  return zipSync(parts, { level: 0 });
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return (
      cell
        .toJSON()
        ?.replace(/T00:00:00\.000Z|\.000Z|Z/, "")
        .replace("T", " ") ?? ""
    );
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  // Fifteen digits are what a spreadsheet shows: 0.1 + 0.2 is 0.3.
  return String(
    typeof cell === "number" && !Number.isInteger(cell) ? Number(cell.toPrecision(15)) : (cell ?? ""),
  );
}

async function sheetsOf(bytes: Uint8Array) {
  try {
    return await readWorkbook(unpacked(bytes));
  } catch (error) {
    if (error instanceof RoughcutError) throw error;
    throw new RoughcutError(
      "xlsx",
      "The file is not an xlsx workbook, or is damaged. Save it again as xlsx or CSV.",
    );
  }
}

/** Reads the named sheet, or else the first that holds a table. */
export async function readXlsx(bytes: Uint8Array, reading: Reading): Promise<ReadResult> {
  const sheets = await sheetsOf(bytes);
  const filled = sheets.filter(({ data }) => data.length > 0);
  const fixesFor = (others: typeof sheets) =>
    others.map(({ sheet }) => ({ label: `Read ${quote(sheet)}`, options: { reading: { sheet } } }));
  const chosen =
    reading.sheet === undefined
      ? (filled.find(({ data }) => data.length > 1 && data[0].length > 1) ?? filled[0] ?? sheets[0])
      : sheets.find(({ sheet }) => sheet === reading.sheet);
  if (!chosen) {
    const names = quoteList(
      sheets.map(({ sheet }) => sheet),
      20,
    );
    const message = `The workbook has no sheet ${quote(reading.sheet ?? "")}. Choose one of ${names}.`;
    throw new RoughcutError("unknown-sheet", message, { fixes: fixesFor(filled) });
  }
  const result = tabulate((take) => {
    for (const [index, row] of chosen.data.entries()) take(row.map(cellText), index + 1);
  }, reading);
  const others = filled.filter((sheet) => sheet !== chosen);
  if (others.length > 0) {
    const message = `This is the sheet ${quote(chosen.sheet)}. The workbook has others.`;
    result.notes.unshift({ code: "sheet", message, fixes: fixesFor(others) });
  }
  return result;
}
