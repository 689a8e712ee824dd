/** Cells that cannot be read as their column is. */

import { RoughcutError } from "../api/error";
import type { Note, NumberFormat } from "../api/table";
import { isErrorCell } from "../sheet/numbers";
import { splitQuantity } from "../sheet/quantities";
import { quote, quoteList, sortNaturally } from "../sheet/words";
import { columnFix } from "./options";
import { entryText, firstCell, type Profile } from "./profile";

const MAX_LISTED_WORDS = 50;
export const NOTATION_NAMES = {
  number: "a number",
  points: "a point of its scale",
  date: "a date",
  time: "a time",
};

/** The column's distinct texts that are not numbers. */
export function wordsOf({ column, words }: Profile): string[] {
  return sortNaturally(new Set(words.map((entry) => entryText(column, entry))));
}

/** Names the first word in a column of numbers. */
export function strayError(profile: Profile, { notation, unit, example }: NumberFormat): RoughcutError {
  const { column, wordRows } = profile;
  const { row, label, text } = firstCell(profile, profile.words);
  const inOtherUnit = unit !== "" && splitQuantity(text) !== undefined;
  const problem = inOtherUnit
    ? `in another unit than ${quote(example)}`
    : `which is not ${NOTATION_NAMES[notation]}`;
  const more = wordRows > 1 ? ` The column has ${wordRows} such cells.` : "";
  const words = wordsOf(profile);
  const missingValues = [...(column.options.missingValues ?? []), ...words];
  const asMissing =
    words.length > MAX_LISTED_WORDS
      ? []
      : [columnFix(`Read ${quoteList(words, 2)} as missing`, column, { missingValues })];
  return new RoughcutError(
    "not-a-number",
    `Row ${label} of ${quote(column.name)} holds ${quote(text)}, ${problem}.${more} Correct it, or read the column as text.`,
    {
      place: { row, column: column.name },
      fixes: [...asMissing, columnFix("Read the column as text", column, { type: "nominal" })],
    },
  );
}

/** A formula that failed leaves a missing cell, which the user may not know of. */
export function errorCellNotes(profile: Profile, newCaseRows: Uint32Array): Note[] {
  const { column, tally } = profile;
  if (!column.values.joined.includes("#")) return [];
  const failed = new Set([...tally.keys()].filter((entry) => isErrorCell(entryText(column, entry))));
  const isDecision = column.options.role === "decision";
  const rows = (isDecision ? newCaseRows : profile.rows).filter((row) => failed.has(column.codes[row]));
  if (rows.length === 0) return [];
  const { label, text } = isDecision
    ? { label: rows[0] + 1, text: entryText(column, column.codes[rows[0]]) }
    : firstCell(profile, failed);
  const outcome = isDecision ? "the row is taken as a new case" : "the cell is taken as missing";
  const more = rows.length > 1 ? ` The column has ${rows.length} such cells.` : "";
  const message = `Row ${label} of ${quote(column.name)} holds the spreadsheet error ${quote(text)}, so ${outcome}.${more}`;
  return [{ code: "error-cells", message }];
}
