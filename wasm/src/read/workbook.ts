/** The parts of an xlsx file, and what the reading library does not tell about its sheets. */

import { strFromU8, type Unzipped, unzipSync } from "fflate";
import { checkLimit } from "../api/limits";
import { checkSize } from "../sheet/sheet";

/** Rows and columns count from 0. */
export interface Address {
  row: number;
  column: number;
}

export interface SheetFacts {
  hidden: boolean;
  merged: [from: Address, to: Address][];
  /** The first cell, such as `C2`, whose formula has no saved result. */
  uncalculated?: string;
}

function addressOf(letters: string, digits: string): Address {
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits) - 1, column: column - 1 };
}

/** How many empty cells the library would add, as it pads every row out to the farthest cell. */
function checkedPadding(xml: string): number {
  let [lastRow, rows, columns, cells] = [0, 0, 0, 0];
  for (const [, letters, digits, ending] of xml.matchAll(
    /\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]{0,400}?(\/?)>/g,
  )) {
    const { row, column } = addressOf(letters, digits);
    lastRow = Math.max(lastRow, row);
    // A cell that closes at once is only formatted, and takes no room.
    if (ending || column < 0) continue;
    [rows, columns, cells] = [Math.max(rows, row + 1), Math.max(columns, column + 1), cells + 1];
  }
  checkSize(lastRow, 0);
  checkSize(rows - 1, columns);
  // An empty row costs about as much as eight cells.
  return rows * columns - cells + 8 * lastRow;
}

/** The workbook's XML parts, within the limits. The library itself would unpack any amount. */
export function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  return unzipSync(bytes, {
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
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, "g")) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? "";
}

function mergedRanges(xml: string): SheetFacts["merged"] {
  return tagsIn(xml, "mergeCell").flatMap((tag): SheetFacts["merged"] => {
    const range = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(attribute(tag, "ref"));
    return range ? [[addressOf(range[1], range[2]), addressOf(range[3], range[4])]] : [];
  });
}

/** Programs that write workbooks leave a formula's result out. A result that is the empty text is marked "str". */
function firstUncalculated(xml: string): string | undefined {
  const formulas = /<c(\s[^<>]*)><f(?:[^<>]*\/>|[^<>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  for (const [, tag] of xml.matchAll(formulas)) if (attribute(tag, "t") !== "str") return attribute(tag, "r");
  return undefined;
}

/** One for each sheet, in the workbook's order. Refuses a workbook that would fill the memory with empty cells. */
export function inspectSheets(parts: Unzipped): SheetFacts[] {
  const text = (path: string) => (Object.hasOwn(parts, path) ? strFromU8(parts[path]) : "");
  const targets = new Map(
    tagsIn(text("xl/_rels/workbook.xml.rels"), "Relationship").map((tag) => [
      attribute(tag, "Id"),
      attribute(tag, "Target"),
    ]),
  );
  let padding = 0;
  return tagsIn(text("xl/workbook.xml"), "sheet").map((tag) => {
    const target = targets.get(attribute(tag, "id")) ?? "";
    const xml = text(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    padding += checkedPadding(xml);
    checkLimit(
      "emptyCells",
      padding,
      "The workbook",
      "Delete the stray cells far from the table, or save the sheet as CSV.",
    );
    const hidden = /hidden/i.test(attribute(tag, "state"));
    return { hidden, merged: mergedRanges(xml), uncalculated: firstUncalculated(xml) };
  });
}
