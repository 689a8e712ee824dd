/** What a column holds in the rows that count, worked out once for each entry of its dictionary. */

import type { Decimal, NumberFormat } from "../api/table";
import { readNumber } from "../sheet/notation";
import { hasTwoReadings, isMissingNumber, numberWith, parseNumber } from "../sheet/numbers";
import { splitBound, splitQuantity } from "../sheet/quantities";
import { type Texts, textAt } from "../sheet/texts";
import { tidy } from "../sheet/words";
import { missingTest } from "./missing";
import type { SetColumn } from "./options";

/** Whole numbers that span no more than this are ordinal. */
export const MAX_ORDINAL_SPAN = 10;

export interface Profile {
  column: SetColumn;
  rows: Uint32Array;
  /** How many of the rows have each entry. */
  tally: Uint32Array;
  /** Each entry's number; NaN for any other entry. */
  numbers: Float64Array;
  numberRows: number;
  /** The entries that are neither numbers nor marks for a missing one. */
  words: number[];
  wordRows: number;
  whole: boolean;
  /** Whether some number is really a code: `007`, or more digits than a number keeps. */
  hasCodes: boolean;
  /** Set once the column is known to hold numbers, by `readAs`. Until then, only bare numbers are read. */
  format?: NumberFormat;
  /** The decimal marks that some cell leaves no doubt about, and the entries such as `1,234` that do. */
  marks: Set<Decimal>;
  doubtful: number[];
}

export function entryText(column: SetColumn, entry: number): string {
  return tidy(textAt(column.values, entry));
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/**
 * Reads `-12.5` in place, since most of a large table is such cells. Up to 15 digits, one division is exact.
 * Returns false for any other form, and for a code such as `007`.
 */
function readPlain(profile: Profile, { joined, ends }: Texts, entry: number): boolean {
  const end = ends[entry];
  let start = entry === 0 ? 0 : ends[entry - 1];
  const negative = joined.charCodeAt(start) === 45;
  if (negative) start++;
  if (end <= start || end - start > 15) return false;
  let digits = 0;
  let point = end;
  for (let at = start; at < end; at++) {
    const digit = joined.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (digit === -2 && point === end && at > start) point = at;
    else return false;
  }
  const leadingZero = joined.charCodeAt(start) === 48;
  if (leadingZero && point - start > 1) return false;
  const places = Math.max(end - point - 1, 0);
  profile.numbers[entry] = (negative ? 0 - digits : digits) / POWERS_OF_TEN[places];
  if (places === 3 && point - start <= 3 && !leadingZero) profile.doubtful.push(entry);
  else if (places > 0 && !profile.marks.has(".")) profile.marks.add(".");
  return true;
}

/** The digits of a cell, without its unit or its `<`. */
export function digitsOf(text: string): string {
  return splitQuantity(splitBound(text)[0])?.digits ?? text;
}

/** Reads a bare number in any form, and notes what the marks in a number say, whether it is bare or not. */
function readFormatted(profile: Profile, text: string, entry: number): boolean {
  const number = parseNumber(text);
  const isBare = !Number.isNaN(number);
  profile.numbers[entry] = number;
  profile.hasCodes ||= /^(?:0\d+|\d{16,})$/.test(text);
  if (!/[.,]\d/.test(text)) return isBare;
  const digits = isBare ? text : digitsOf(text);
  if (hasTwoReadings(digits)) profile.doubtful.push(entry);
  else if (!Number.isNaN(numberWith(digits, "."))) profile.marks.add(".");
  else if (!Number.isNaN(numberWith(digits, ","))) profile.marks.add(",");
  return isBare;
}

function countKinds(profile: Profile): void {
  const { numbers, tally } = profile;
  let numberRows = 0;
  let whole = true;
  for (let entry = 0; entry < numbers.length; entry++) {
    if (Number.isNaN(numbers[entry])) continue;
    numberRows += tally[entry];
    whole &&= Number.isInteger(numbers[entry]);
  }
  Object.assign(profile, {
    numberRows,
    whole,
    wordRows: profile.words.reduce((sum, entry) => sum + tally[entry], 0),
  });
}

export function profileColumn(column: SetColumn, rows: Uint32Array): Profile {
  const { codes, values } = column;
  const tally = new Uint32Array(values.ends.length);
  for (let at = 0; at < rows.length; at++) tally[codes[rows[at]]]++;
  const profile: Profile = {
    column,
    rows,
    tally,
    numbers: new Float64Array(tally.length).fill(Number.NaN),
    numberRows: 0,
    words: [],
    wordRows: 0,
    whole: true,
    hasCodes: false,
    marks: new Set(),
    doubtful: [],
  };
  const missing = missingTest(column);
  const mayHideNumbers = column.options.missingValues !== undefined;
  for (let entry = 0; entry < tally.length; entry++) {
    if (tally[entry] === 0 || (!mayHideNumbers && readPlain(profile, values, entry))) continue;
    const text = entryText(column, entry);
    if (missing(text) || isMissingNumber(text)) continue;
    if (!/[\d０-９]/.test(text) || !readFormatted(profile, text, entry)) profile.words.push(entry);
  }
  countKinds(profile);
  return profile;
}

/** The longest cell of a number, which shows the most of the column's style. */
function exampleOf({ column, numbers }: Profile): string {
  const { ends } = column.values;
  let best = -1;
  let longest = 0;
  for (let entry = 0; entry < numbers.length; entry++) {
    const length = Number.isNaN(numbers[entry]) ? 0 : ends[entry] - (entry === 0 ? 0 : ends[entry - 1]);
    if (length > longest || (length === longest && numbers[entry] > numbers[best]))
      [best, longest] = [entry, length];
  }
  return best < 0 ? "" : entryText(column, best);
}

/**
 * The column read in a format. The cells that are not in it are left as its words. Nothing if there are more
 * than `maxFaults` such entries.
 */
export function readAs(
  profile: Profile,
  given: Pick<NumberFormat, "notation"> & Partial<NumberFormat>,
  maxFaults = Number.POSITIVE_INFINITY,
): Profile | undefined {
  const { column, words, doubtful } = profile;
  const format: NumberFormat = { decimal: ".", unit: "", example: "", ...given };
  const isNumber = format.notation === "number";
  const faults: number[] = [];
  const limits: number[] = [];
  const found: number[] = [];
  for (const entry of words) {
    const text = entryText(column, entry);
    const number = readNumber(text, format);
    if (Number.isNaN(number) && faults.push(entry) > maxFaults) return undefined;
    const isLimit = isNumber && !Number.isNaN(number) && splitBound(text)[1] !== undefined;
    if (isLimit) limits.push(entry);
    found.push(isLimit ? Number.NaN : number);
  }
  const changes =
    words.length > 0 || !isNumber || format.unit === "%" || (format.decimal === "," && doubtful.length > 0);
  const read: Profile = {
    ...profile,
    format,
    words: faults,
    numbers: changes ? profile.numbers.slice() : profile.numbers,
  };
  if (changes) {
    const { numbers } = read;
    const reread = (entry: number) => {
      numbers[entry] = readNumber(entryText(column, entry), format);
    };
    // Beside `12%`, a bare `0.5` could be half or half a percent.
    const isUnclear = (bare: number) =>
      format.unit === "%" && words.length > 0 && bare !== 0 && Math.abs(bare) < 1;
    if (format.decimal === ",") doubtful.forEach(reread);
    profile.numbers.forEach((bare, entry) => {
      if (Number.isNaN(bare) || (isNumber && !isUnclear(bare))) return;
      if (isNumber) numbers[entry] = Number.NaN;
      else reread(entry);
      if (Number.isNaN(numbers[entry])) faults.push(entry);
    });
    for (const [at, entry] of words.entries()) numbers[entry] = found[at];
    format.example = exampleOf(read);
    if (limits.length > 0 && format.example !== "") format.measured = rangeOf(read);
    limits.forEach(reread);
    countKinds(read);
  } else format.example = exampleOf(read);
  return faults.length > maxFaults ? undefined : read;
}

/** The column's distinct texts, the missing ones aside. */
export function distinctTexts({ column, tally }: Profile): Set<string> {
  const missing = missingTest(column);
  const texts = new Set<string>();
  tally.forEach((rows, entry) => {
    const text = rows > 0 ? entryText(column, entry) : "";
    if (!missing(text)) texts.add(text);
  });
  return texts;
}

/** The least and greatest number. */
export function rangeOf({ numbers }: Profile): [number, number] {
  let least = Number.POSITIVE_INFINITY;
  let greatest = Number.NEGATIVE_INFINITY;
  for (let entry = 0; entry < numbers.length; entry++) {
    if (numbers[entry] < least) least = numbers[entry];
    if (numbers[entry] > greatest) greatest = numbers[entry];
  }
  return [least, greatest];
}

/** The type of a column of numbers that is given none. */
export function numberType(profile: Profile): "ordinal" | "numeric" {
  const [least, greatest] = rangeOf(profile);
  const inTime = profile.format?.notation === "date" || profile.format?.notation === "time";
  return !inTime && profile.whole && greatest - least <= MAX_ORDINAL_SPAN ? "ordinal" : "numeric";
}

/**
 * The first cell that has one of the entries. `row` is its row in the sheet. `label` is the number that results
 * and the grid call it by, which passes over new cases.
 */
export function firstCell(
  { column, rows }: Profile,
  entries: Iterable<number>,
): { row: number; label: number; text: string } {
  const wanted = new Set(entries);
  const at = Math.max(
    0,
    rows.findIndex((row) => wanted.has(column.codes[row])),
  );
  return { row: rows[at], label: at + 1, text: entryText(column, column.codes[rows[at]]) };
}
