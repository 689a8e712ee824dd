/** Finds columns of numbers, bare or with units and limits, and tells them from text. */

import type { Note, NumberFormat } from "../api/table";
import { wordsOf } from "../coding/faults";
import { entryText, firstCell, numberType, type Profile, readAs } from "../coding/profile";
import { readNumber, writeNumber } from "../sheet/notation";
import { isMoney, looksNumeric, splitBound, splitQuantity, unitFactor, unitKey } from "../sheet/quantities";
import { quote, quoteList } from "../sheet/words";
import { chooseDecimal, type DecimalHints } from "./decimal";
import { AS_TEXT, asNumbers, asText, columnNote, type Finding } from "./finding";
import { guessUnit } from "./units";

/** Whether the words among a column's numbers are slips, rather than categories such as `5more`. */
export function wordsAreStrays({ numbers, numberRows, wordRows, hasCodes }: Profile): boolean {
  if (wordRows === 0 || hasCodes || numberRows < 2 * wordRows) return false;
  if (wordRows === 1 || wordRows * 50 <= numberRows) return true;
  const distinct = new Set(numbers).size - 1;
  return distinct >= 8 && wordRows * 4 <= numberRows;
}

/** Says how a cell was read where that is more than dropping the unit. */
function quantityNotes(typed: Profile, read: Profile): Note[] {
  const { column } = typed;
  const format = read.format as NumberFormat;
  const taken = typed.words.filter((entry) => !Number.isNaN(read.numbers[entry]));
  const texts = taken.map((entry) => entryText(column, entry));
  const limit = texts.filter((text) => splitBound(text)[1]).sort()[0];
  if (limit) {
    const side = splitBound(limit)[1]?.startsWith("<") ? "below" : "above";
    const finding = `has ${quote(limit)}, which is taken to lie ${side} all its measured values, at ${readNumber(limit, format)}`;
    return [columnNote("limits", column, finding, AS_TEXT)];
  }
  const isConverted = (text: string) => {
    const quantity = splitQuantity(text);
    return quantity && (quantity.rest || quantity.times * unitFactor(quantity.unit, format.unit) !== 1);
  };
  const converted = texts.filter(isConverted).sort()[0];
  const isPlain =
    texts.every(looksNumeric) &&
    (isMoney(format.unit) || !typed.numbers.some((number) => Math.abs(number) > 0));
  if (!converted && isPlain) return [];
  const example = converted
    ? `: ${quote(converted)} is ${writeNumber(Number(readNumber(converted, format).toPrecision(6)), format)}`
    : "";
  return [
    columnNote(
      "units",
      column,
      `is read as numbers${format.unit && ` in ${format.unit}`}${example}`,
      AS_TEXT,
    ),
  ];
}

/** Money and percentages are plainly numbers, so a mix of them is a fault. `2 kg` and `1 box` may be categories. */
function asMixedUnits(typed: Profile, read: Profile): Finding | undefined {
  const { unit, example } = read.format as NumberFormat;
  const others = wordsOf(read);
  if (others.length === 0 || !others.every(looksNumeric)) return undefined;
  if (isMoney(unit) || unitKey(unit) === "%") return asNumbers(read);
  const { label, text } = firstCell(read, read.words);
  const finding = `is read as text, because row ${label} holds ${quote(text)}, in another unit than ${quote(example)}`;
  return asText(typed, columnNote("numbers-as-text", typed.column, finding));
}

export function asQuantities(profile: Profile, hints: DecimalHints): Finding {
  const { column, words } = profile;
  const { type, notation } = column.options;
  const { decimal, notes } = chooseDecimal(profile, hints);
  const unit = column.options.unit ?? (words.length > 0 ? guessUnit(profile) : "");
  if (unit === undefined && profile.numberRows < profile.wordRows && type !== "numeric" && !notation)
    return asText(profile);
  const read = readAs(profile, { notation: "number", unit: unit ?? "", decimal }) as Profile;
  if (notation || type === "numeric") return asNumbers(read, ...notes);

  // `<=50K` and `>50K` are two bands. Only among measurements is `<5` a number.
  const limits = words.filter(
    (entry) => !Number.isNaN(read.numbers[entry]) && splitBound(entryText(column, entry))[1],
  ).length;
  if (limits > 0 && new Set(read.numbers.filter((number) => !Number.isNaN(number))).size <= 2 * limits)
    return asText(profile);
  if (read.numberRows > 0 && (read.wordRows === 0 || (!type && wordsAreStrays(read))))
    return asNumbers(read, ...notes, ...(words.length > 0 ? quantityNotes(profile, read) : []));
  if (type || read.numberRows === 0) return asText(profile);
  const mixed = unit ? asMixedUnits(profile, read) : undefined;
  if (mixed || read.numberRows < read.wordRows) return mixed ?? asText(profile);
  const strays = wordsOf(read);
  const finding = `is read as text, because it has ${quoteList(strays, 2)} among its numbers`;
  const missingValues = [...(column.options.missingValues ?? []), ...strays];
  const fixes = { [`Read ${quoteList(strays, 2)} as missing`]: { type: numberType(read), missingValues } };
  return asText(profile, columnNote("numbers-as-text", column, finding, fixes));
}
