/** A column's distinct values in their order, and the way to them from its dictionary. */

import { RoughcutError } from "../api/error";
import type { Note } from "../api/table";
import { pickTexts } from "../sheet/dictionary";
import { readNumber } from "../sheet/notation";
import { isMissing, isMissingNumber } from "../sheet/numbers";
import { type Codes, makeCodes } from "../sheet/sheet";
import { packTexts, type Texts, textAt } from "../sheet/texts";
import { quote, quoteList, sortNaturally, tidy } from "../sheet/words";
import { columnFix } from "./options";
import type { Profile } from "./profile";
import { sortByKey } from "./sort";
import { mergeSpellings, type Spellings } from "./spelling";

export interface Values {
  count: number;
  texts: Texts;
  /** Strictly rising; empty when the values have no order. */
  numbers: Float64Array;
  /** Each dictionary entry's index in `texts`, or their count if it is missing. */
  entryCodes: Uint32Array;
  foldCase: boolean;
  notes: Note[];
}

/** The entries that are numbers, by rising number. */
function sortedEntries(numbers: Float64Array): Uint32Array {
  const entries = new Uint32Array(numbers.length);
  let count = 0;
  for (let entry = 0; entry < numbers.length; entry++) {
    if (!Number.isNaN(numbers[entry])) entries[count++] = entry;
  }
  return sortByKey(entries.subarray(0, count), numbers);
}

/**
 * Entries with one number, such as `1` and `1.0`, are one value, shown in the shortest spelling. With more than
 * `maxTexts` values, no spellings are kept.
 */
export function numberValues({ column, numbers }: Profile, maxTexts = Number.POSITIVE_INFINITY): Values {
  const sorted = sortedEntries(numbers);
  const distinct = new Float64Array(sorted.length);
  const shown = new Uint32Array(sorted.length);
  const entryCodes = new Uint32Array(numbers.length);
  let count = 0;
  for (let at = 0; at < sorted.length; at++) {
    const entry = sorted[at];
    if (count === 0 || numbers[entry] !== distinct[count - 1]) {
      distinct[count] = numbers[entry];
      shown[count++] = entry;
    } else {
      const text = textAt(column.values, entry);
      const best = textAt(column.values, shown[count - 1]);
      if (text.length < best.length || (text.length === best.length && text < best)) shown[count - 1] = entry;
    }
    entryCodes[entry] = count - 1;
  }
  for (let entry = 0; entry < numbers.length; entry++) {
    if (Number.isNaN(numbers[entry])) entryCodes[entry] = count;
  }
  const texts = pickTexts(column.values, shown.subarray(0, count > maxTexts ? 0 : count));
  return { count, texts, numbers: distinct.slice(0, count), entryCodes, foldCase: false, notes: [] };
}

/** `NA` is a missing number, but among words, or as a class, it may well be a word. */
function spellingsOf(profile: Profile, isDecision: boolean): Spellings {
  return mergeSpellings(profile, profile.wordRows === 0 && !isDecision ? isMissingNumber : undefined);
}

/** The values of a column of text, in no order. */
export function distinctValues(
  profile: Profile,
  isDecision = false,
): { values: string[]; foldCase: boolean } {
  const { valueOfEntry, foldCase } = spellingsOf(profile, isDecision);
  return { values: [...new Set(valueOfEntry)].filter((value) => value !== undefined).sort(), foldCase };
}

/** Values come in the given order, whether rows have them or not, and then by number or by text. */
export function textValues(profile: Profile, type: "nominal" | "ordinal", isDecision = false): Values {
  const { column, format } = profile;
  const { valueOfEntry, foldCase, notes } = spellingsOf(profile, isDecision);
  const listed = new Set(column.options.order?.map(tidy).filter((text) => !isMissing(text)));
  const others = new Set<string>();
  for (const value of valueOfEntry) if (value !== undefined && !listed.has(value)) others.add(value);
  const rest = sortNaturally(others);
  if (type === "ordinal" && format) rest.sort((a, b) => readNumber(a, format) - readNumber(b, format));
  const values = [...listed, ...rest];
  if (type === "ordinal" && column.chosen.order && others.size > 0) {
    throw new RoughcutError(
      "order",
      `The order of ${quote(column.name)} lacks ${quoteList(values.slice(listed.size))}. Give every value a place in it.`,
      {
        place: { column: column.name },
        fixes: [columnFix("Add to the end of the order", column, { order: values })],
      },
    );
  }
  const codeOf = new Map<string | undefined, number>(values.map((value, code) => [value, code]));
  return {
    count: values.length,
    texts: packTexts(values),
    numbers: type === "ordinal" ? Float64Array.from(values, (_, place) => place + 1) : new Float64Array(0),
    entryCodes: Uint32Array.from(valueOfEntry, (value) => codeOf.get(value) ?? values.length),
    foldCase,
    notes,
  };
}

/** The value of each of the profile's rows. */
export function rowCodes({ column, rows }: Profile, { entryCodes, count }: Values): Codes {
  const source = column.codes;
  const codes = makeCodes(rows.length, count + 1);
  for (let row = 0; row < rows.length; row++) codes[row] = entryCodes[source[rows[row]]];
  return codes;
}

export function missingRows({ tally }: Profile, { entryCodes, count }: Values): number {
  let rows = 0;
  for (let entry = 0; entry < tally.length; entry++) {
    if (entryCodes[entry] === count) rows += tally[entry];
  }
  return rows;
}
