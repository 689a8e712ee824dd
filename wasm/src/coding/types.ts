/** Settles whether a column is nominal, ordinal or numeric. */

import { RoughcutError } from "../api/error";
import type { ColumnType, Fix, Note } from "../api/table";
import { looksNumeric, splitUnit } from "../sheet/numbers";
import { quote, quoteList, sortNaturally } from "../sheet/words";
import { columnFix } from "./options";
import { entryText, firstCell, type Profile, rangeOf } from "./profile";

export const WIDEST_ORDINAL = 10;
const MOST_LISTED_WORDS = 50;

function wordsOf(profile: Profile): string[] {
  return [...new Set(profile.words.map((entry) => entryText(profile.column, entry)))];
}

function missingFix({ column }: Profile, words: string[]): Fix[] {
  if (words.length > MOST_LISTED_WORDS) return [];
  const sorted = sortNaturally(words);
  const missingValues = [...(column.options.missingValues ?? []), ...sorted];
  return [columnFix(`Read ${quoteList(sorted, 2)} as missing`, column, { missingValues })];
}

/** Whether the words among a column's numbers are slips, rather than categories such as `5more`. */
export function wordsAreStrays(profile: Profile): boolean {
  const { numberRows, wordRows } = profile;
  if (wordRows === 0 || profile.hasCodes || numberRows < 2 * wordRows) return false;
  if (wordRows === 1 || wordRows * 50 <= numberRows) return true;
  const distinct = new Set(profile.numbers).size - 1;
  return distinct >= 8 && wordRows * 4 <= numberRows;
}

function strayError(profile: Profile): RoughcutError {
  const { column, wordRows } = profile;
  const { row, text } = firstCell(profile, profile.words);
  const more = wordRows > 1 ? ` The column has ${wordRows} such cells.` : "";
  return new RoughcutError(
    "not-a-number",
    `Row ${row + 1} of ${quote(column.name)} holds ${quote(text)}, which is not a number.${more} Correct it, or read the column as text.`,
    {
      place: { row, column: column.name },
      fixes: [
        ...missingFix(profile, wordsOf(profile)),
        columnFix("Read the column as text", column, { type: "nominal" }),
      ],
    },
  );
}

/** Money and percentages are plainly numbers, so a mix of them is refused. `2 days` and `1 week` may be categories. */
function mixedUnitNotes(profile: Profile): Note[] {
  const { column, rows } = profile;
  const examples = new Map<string, { row: number; text: string }>();
  for (const row of rows) {
    const entry = column.codes[row];
    const text = entryText(column, entry);
    const unit = splitUnit(text)[1];
    if (looksNumeric(text) && !examples.has(unit)) examples.set(unit, { row, text });
    if (examples.size === 2) break;
  }
  const [first, { row, text }] = examples.values();
  const problem = `Row ${row + 1} of ${quote(column.name)} holds ${quote(text)}, in another unit than ${quote(first.text)}`;
  if (!/[\p{Sc}%]/u.test([...examples.keys()].join(""))) {
    return [{ code: "numbers-as-text", message: `${problem}, so the column is read as text.` }];
  }
  throw new RoughcutError("not-a-number", `${problem}. Keep to one unit, or read the column as text.`, {
    place: { row, column: column.name },
    fixes: [columnFix("Read the column as text", column, { type: "nominal" })],
  });
}

export interface Typing {
  type: ColumnType;
  holdsNumbers: boolean;
  notes: Note[];
}

/** Never fails: a column that is not all numbers is text. */
export function plainTyping(profile: Profile): Typing {
  const { options, chosen } = profile.column;
  const allNumbers = profile.wordRows === 0 && profile.numberRows > 0;
  const asText = (type: ColumnType) => ({ type, holdsNumbers: false, notes: [] });
  if (options.type === "numeric" && profile.wordRows === 0)
    return { type: "numeric", holdsNumbers: true, notes: [] };
  if (options.type === "ordinal" || (options.direction && !options.type && !allNumbers)) {
    return allNumbers && !chosen.order
      ? { type: "ordinal", holdsNumbers: true, notes: [] }
      : asText("ordinal");
  }
  if (options.type === "nominal" || !allNumbers || profile.hasCodes || options.tree?.trim())
    return asText("nominal");
  const [least, greatest] = rangeOf(profile);
  const type = profile.whole && greatest - least <= WIDEST_ORDINAL ? "ordinal" : "numeric";
  return { type, holdsNumbers: true, notes: [] };
}

/** For a condition. A column of numbers never becomes text without a word to the user. */
export function conditionTyping(profile: Profile): Typing {
  const { column, numberRows, wordRows } = profile;
  const { type, tree } = column.options;
  const guessed = type === undefined && !tree?.trim();
  if ((type === "numeric" && wordRows > 0) || (guessed && wordsAreStrays(profile))) throw strayError(profile);
  const typing = plainTyping(profile);
  if (guessed && profile.mixesUnits) return { ...typing, notes: mixedUnitNotes(profile) };
  if (!guessed || typing.holdsNumbers || numberRows === 0 || numberRows < wordRows) return typing;
  const words = wordsOf(profile);
  const note: Note =
    wordRows > 0
      ? {
          code: "numbers-as-text",
          message: `${quote(column.name)} is read as text, because it has ${quoteList(words.toSorted(), 2)} among its numbers.`,
          fixes: profile.hasCodes ? [] : missingFix(profile, words),
        }
      : {
          code: "codes",
          message: `${quote(column.name)} looks like codes, so its digits are kept as typed.`,
          fixes: [columnFix("Read as numbers", column, { type: "numeric" })],
        };
  return { ...typing, notes: [note] };
}
