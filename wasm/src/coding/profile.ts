/** What a column holds in the rows that count, worked out once for each entry of its dictionary. */

import {
  type Decimal,
  hasTwoReadings,
  isMissingNumber,
  numberWith,
  parseNumber,
  splitUnit,
} from "../sheet/numbers";
import { type Texts, textAt } from "../sheet/texts";
import { tidy } from "../sheet/words";
import { missingTest } from "./missing";
import type { SetColumn } from "./options";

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
  unit: string;
  /** Whether every word is a number with a unit, though the column does not keep to one. */
  mixesUnits: boolean;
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

function readFormatted(profile: Profile, text: string, entry: number): boolean {
  const number = parseNumber(text);
  if (Number.isNaN(number)) return false;
  profile.numbers[entry] = number;
  profile.hasCodes ||= /^(?:0\d+|\d{16,})$/.test(text);
  if (hasTwoReadings(text)) profile.doubtful.push(entry);
  else if (/[.,]/.test(text)) profile.marks.add(Number.isNaN(numberWith(text, ".")) ? "," : ".");
  return true;
}

/** Reads `$12` or `12 kg` as numbers if the column keeps to one unit. Bare numbers may mix with money only. */
function readUnits(profile: Profile): void {
  const { column, words } = profile;
  const measured: [entry: number, number: string][] = [];
  const units = new Set<string>();
  for (const [seen, entry] of words.entries()) {
    const [number, own] = splitUnit(entryText(column, entry));
    if (own !== "" && !Number.isNaN(parseNumber(number))) {
      units.add(own);
      measured.push([entry, number]);
    } else if (seen - measured.length >= words.length / 2) return;
  }
  if (units.size === 0) return;
  const [unit] = units;
  if (units.size > 1 || (!/\p{Sc}/u.test(unit) && profile.numbers.some((number) => Math.abs(number) > 0))) {
    profile.mixesUnits = measured.length === words.length;
    return;
  }
  profile.unit = unit;
  for (const [entry, number] of measured) readFormatted(profile, number, entry);
  profile.words = words.filter((entry) => Number.isNaN(profile.numbers[entry]));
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
    unit: "",
    mixesUnits: false,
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
  readUnits(profile);
  countKinds(profile);
  return profile;
}

/** Reads the entries such as `1,234` again, now that the decimal mark is known. */
export function settleDecimal(profile: Profile, decimal: Decimal): void {
  if (decimal === "." || profile.doubtful.length === 0) return;
  for (const entry of profile.doubtful) {
    profile.numbers[entry] = parseNumber(splitUnit(entryText(profile.column, entry))[0], decimal);
  }
  countKinds(profile);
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

/** The first sheet row that has one of the entries, and that cell's text. */
export function firstCell(
  { column, rows }: Profile,
  entries: Iterable<number>,
): { row: number; text: string } {
  const wanted = new Set(entries);
  const row = rows.find((at) => wanted.has(column.codes[at])) ?? 0;
  return { row, text: entryText(column, column.codes[row]) };
}
