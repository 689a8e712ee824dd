/** Settles whether a column is nominal, ordinal or numeric, and how its numbers are written. */

import { RoughcutError } from "../api/error";
import type { ColumnType, Fix, Note } from "../api/table";
import { type Decimal, parseNumber, splitUnit } from "../sheet/numbers";
import { quote, quoteList, sortNaturally } from "../sheet/words";
import { columnFix } from "./options";
import { entryText, firstCell, type Profile, rangeOf, settleDecimal } from "./profile";

const WIDEST_ORDINAL = 10;
const MOST_LISTED_WORDS = 50;

function soleMark(marks: Set<Decimal>): Decimal | undefined {
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** The decimal mark of the table's columns of numbers, if they agree on one. */
export function tableDecimal(profiles: readonly Profile[]): Decimal | undefined {
  return soleMark(
    new Set(profiles.flatMap(({ marks, numberRows, wordRows }) => (numberRows > wordRows ? [...marks] : []))),
  );
}

/** Settles cells such as `1,234` by the caller's choice, else by the column's other cells, else by the table's. */
export function chooseDecimal(
  profile: Profile,
  chosen?: Decimal,
  usual?: Decimal,
): { decimal: Decimal; notes: Note[] } {
  const known = chosen ?? soleMark(profile.marks);
  const decimal = known ?? usual ?? ".";
  settleDecimal(profile, decimal);
  if (known || profile.wordRows > 0) return { decimal, notes: [] };
  const other = decimal === "." ? "," : ".";
  const grouped = profile.doubtful
    .map((entry) => entryText(profile.column, entry))
    .filter((text) => text.includes(other));
  if (grouped.length === 0) return { decimal, notes: [] };
  const [text] = grouped.sort();
  const read = (mark: Decimal) => parseNumber(splitUnit(text)[0], mark);
  const note: Note = {
    code: "decimal",
    message: `In ${quote(profile.column.name)}, ${quote(text)} was read as ${read(decimal)}.`,
    fixes: [{ label: `Read it as ${read(other)}`, options: { decimal: other } }],
  };
  return { decimal, notes: [note] };
}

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
  if (options.type === "ordinal") {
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
