/** Finds whether a column holds numbers, and how they are written: plainly, with a unit, as dates or as times. */

import type { ColumnOptions, Note, NumberFormat } from "../api/table";
import { wordsOf } from "../coding/faults";
import {
  entryText,
  firstCell,
  MAX_ORDINAL_SPAN,
  numberType,
  type Profile,
  rangeOf,
  readAs,
} from "../coding/profile";
import { hasYearLast, readDate } from "../sheet/dates";
import { readNumber, writeNumber } from "../sheet/notation";
import { isMoney, looksNumeric, splitBound, splitQuantity, unitFactor, unitKey } from "../sheet/quantities";
import { saysCode } from "../sheet/usual-names";
import { quote, quoteList } from "../sheet/words";
import { chooseDecimal, type DecimalHints } from "./decimal";
import { AS_TEXT, columnNote, type Finding } from "./finding";
import { guessUnit } from "./units";

/** A question offers no more choices than this. */
const MAX_CHOICES = 12;

const NUMBERS_OR_LISTS: Record<string, ColumnOptions> = {
  "Read them as decimal numbers": { type: "numeric", decimal: "," },
  "Read them as lists of choices": { type: "nominal" },
};

const asText = (profile: Profile, ...notes: Note[]): Finding => ({ profile, options: {}, notes });

function asNumbers(profile: Profile, ...notes: Note[]): Finding {
  const { notation, unit, decimal, dayFirst } = profile.format as NumberFormat;
  const options = notation === "number" ? { notation, unit, decimal } : { notation, dayFirst };
  return {
    profile,
    options,
    notes: profile.column.options.type ? notes.filter(({ code }) => code === "decimal") : notes,
  };
}

/** Whether the words among a column's numbers are slips, rather than categories such as `5more`. */
export function wordsAreStrays({ numbers, numberRows, wordRows, hasCodes }: Profile): boolean {
  if (wordRows === 0 || hasCodes || numberRows < 2 * wordRows) return false;
  if (wordRows === 1 || wordRows * 50 <= numberRows) return true;
  const distinct = new Set(numbers).size - 1;
  return distinct >= 8 && wordRows * 4 <= numberRows;
}

/** Labels such as `Agree (4)`, if each has a point of its own on a short scale. Inner points may be bare. */
function asPoints(profile: Profile): Finding | undefined {
  const { column, words } = profile;
  const read = readAs(profile, { notation: "points" }, 0);
  if (!read) return undefined;
  const labels = new Set(words.map((entry) => entryText(column, entry).toLowerCase()));
  const points = new Set(words.map((entry) => read.numbers[entry]));
  const [least, greatest] = rangeOf(read);
  if (points.size < 2 || points.size < labels.size || greatest - least > MAX_ORDINAL_SPAN) return undefined;
  return asNumbers(read, columnNote("scale", column, "is ordered by the numbers in its labels", AS_TEXT));
}

function asTimes(profile: Profile): Finding | undefined {
  const read = readAs(profile, { notation: "time" }, 0);
  return (
    read &&
    asNumbers(read, columnNote("dates", profile.column, "holds times, so it is ordered by them", AS_TEXT))
  );
}

/** Whether the day comes first is taken from the cells that leave no doubt, and is never guessed. */
function asDates(profile: Profile): Finding | undefined {
  const { column, words } = profile;
  const { dayFirst: given } = column.options;
  const readWith = (maxFaults: number) => (dayFirst?: boolean) =>
    readAs(profile, { notation: "date", dayFirst }, maxFaults);
  const hasOrder = given !== undefined || words.some((entry) => hasYearLast(entryText(column, entry)));
  const orders = hasOrder && given === undefined ? [true, false] : [given];
  const [read, other] = orders.flatMap((order) => readWith(0)(order) ?? []);
  const open = other ? words.filter((entry) => read.numbers[entry] !== other.numbers[entry]) : [];
  if (open.length > 0) {
    const finding = `is read as text, because ${quote(firstCell(profile, open).text)} could have the day or the month first`;
    const fixes = {
      "Day first": { type: "numeric", dayFirst: true },
      "Month first": { type: "numeric", dayFirst: false },
    } as const;
    return asText(profile, columnNote("date-order", column, finding, fixes));
  }
  const settled = other ? readWith(0)(undefined) : read;
  if (settled)
    return asNumbers(settled, columnNote("dates", column, "holds dates, so it is ordered in time", AS_TEXT));
  const nearly = orders.map(readWith(words.length / 4)).find(Boolean);
  if (!nearly) return undefined;
  if (column.options.type === "numeric") return asNumbers(nearly);
  const { label, text } = firstCell(profile, nearly.words);
  const finding = `is read as text, because row ${label} holds ${quote(text)} among its dates`;
  const missingValues = [...(column.options.missingValues ?? []), ...wordsOf(nearly)];
  const fixes = {
    [`Read ${quoteList(wordsOf(nearly), 2)} as missing`]: { type: "numeric", missingValues },
  } as const;
  return asText(profile, columnNote("dates-as-text", column, finding, fixes));
}

export function holdsDates({ column, words, wordRows, numberRows }: Profile): boolean {
  const isDate = (entry: number) =>
    [true, false].some((order) => !Number.isNaN(readDate(entryText(column, entry), order)));
  return wordRows > numberRows && words.every(isDate);
}

/** Whether the cells could be lists of ticked choices, `1,2` or `2,4,5`; and if so, whether they must be. */
function asChoices({ column, tally, numberRows, wordRows }: Profile): "surely" | "maybe" | undefined {
  if (tally.length > 2 ** MAX_CHOICES || numberRows + wordRows === 0 || !column.values.joined.includes(","))
    return undefined;
  const lists = [...tally.keys()]
    .filter((entry) => tally[entry] > 0)
    .map((entry) => entryText(column, entry))
    .filter((text) => /\d/.test(text))
    .map((text) => text.split(/, ?/).map((part) => (/^[1-9]\d?$/.test(part) ? Number(part) : Number.NaN)));
  const rise = lists.every((list) =>
    list.every((choice, at) => choice > (list[at - 1] ?? 0) && choice <= MAX_CHOICES),
  );
  const several = lists.filter((list) => list.length > 1);
  if (!rise || several.length < 2) return undefined;
  if (several.some((list) => list.length > 2)) return "surely";
  if (column.options.decimal === ",") return several.length > 2 ? "maybe" : undefined;
  // A choice that is ticked second in one row is ticked first in another. The tenths of a number need not be.
  const firsts = new Set(lists.map(([first]) => first));
  const seconds = [...new Set(several.map(([, second]) => second))];
  const recur =
    seconds.length > 1 && seconds.filter((second) => firsts.has(second)).length * 2 >= seconds.length;
  return column.options.decimal === "." || (recur && several.length > 2) ? "surely" : "maybe";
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

function asCodes(profile: Profile): Finding | undefined {
  const { column, hasCodes, whole, wordRows, numberRows } = profile;
  if (!hasCodes && !(saysCode(column.name) && whole)) return undefined;
  if (wordRows > 0 || numberRows === 0) return asText(profile);
  const fixes = { "Read as numbers": { type: "numeric" } } as const;
  const finding = "looks like codes, so its digits are kept as typed";
  return asText(profile, columnNote(hasCodes ? "codes" : "postcodes", column, finding, fixes));
}

function asQuantities(profile: Profile, hints: DecimalHints): Finding {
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

/** The finding's profile has a `format` if the column holds numbers. Words that it still has are then faults. */
export function guessNotation(profile: Profile, hints: DecimalHints): Finding {
  const { column, wordRows, numberRows } = profile;
  const { type, notation, tree, direction, dayFirst } = column.options;
  const isText = type
    ? (type === "nominal" && !direction) || (type !== "numeric" && column.chosen.order)
    : tree?.trim();
  if (isText) return asText(profile);
  if (notation && notation !== "number") return asNumbers(readAs(profile, { notation, dayFirst }) as Profile);
  if (notation) return asQuantities(profile, hints);

  const codes = type || direction ? undefined : asCodes(profile);
  if (codes) return codes;
  const choices = type ? undefined : asChoices(profile);
  if (choices === "surely") {
    const finding = "is read as lists of choices, and not as numbers";
    return asText(
      profile,
      columnNote("multi-select", column, finding, wordRows === 0 ? NUMBERS_OR_LISTS : {}),
    );
  }
  const inTime = wordRows > 0 && numberRows === 0 ? (asTimes(profile) ?? asDates(profile)) : undefined;
  const finding = inTime ?? (wordRows > 0 ? asPoints(profile) : undefined) ?? asQuantities(profile, hints);
  if (choices)
    finding.notes.push(
      columnNote("decimal-or-list", column, "is read as numbers with a decimal comma", NUMBERS_OR_LISTS),
    );
  return finding;
}
