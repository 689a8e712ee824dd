/** Codes new cases with a table's own values, spellings and number formats. */

import { RoughcutError } from "../api/error";
import type { Case } from "../api/table";
import { readNumber } from "../sheet/notation";
import { isMissing, isMissingNumber } from "../sheet/numbers";
import type { Sheet } from "../sheet/sheet";
import { textAt, unpackTexts } from "../sheet/texts";
import {
  foldName,
  saysCount,
  saysDecision,
  saysId,
  saysNothing,
  saysRemark,
  suggestsId,
} from "../sheet/usual-names";
import { fold, quote, quoteList, tidy } from "../sheet/words";
import { type CodedCases, type CodedCondition, type CodedTable, LEFT_OUT, UNSEEN } from "./coded";
import { NOTATION_NAMES } from "./faults";
import { unknownColumn } from "./options";

export interface CodedValue {
  code: number;
  number: number;
}

const lookups = new WeakMap<CodedCondition, Map<string | number, number>>();

/** Finds a text column's values by their text, by their lower case where that is allowed, and by their number. */
function lookupOf(condition: CodedCondition): Map<string | number, number> {
  let lookup = lookups.get(condition);
  if (!lookup) {
    lookup = new Map();
    for (const [code, value] of unpackTexts(condition.values).entries()) {
      lookup.set(value, code).set(Number(value), code);
      if (condition.format.foldCase) lookup.set(fold(value), code);
    }
    lookups.set(condition, lookup);
  }
  return lookup;
}

function codeNumber({ numbers }: CodedCondition, number: number): CodedValue {
  let low = 0;
  for (let high = numbers.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (numbers[middle] < number) low = middle + 1;
    else high = middle;
  }
  return { code: numbers[low] === number ? low : UNSEEN, number };
}

/**
 * A missing cell has the code after the last value, and a value that the table lacks has UNSEEN. If such a value
 * is in a nominal column's tree, its number is that concept's index.
 */
export function codeValue(condition: CodedCondition, cell: string | number): CodedValue {
  const { format, holdsNumbers, numbers } = condition;
  const missing = { code: condition.valueCount, number: Number.NaN };
  const text = tidy(String(cell)) || (format.blank ?? "");
  if (isMissing(text) || format.missingValues.includes(text)) return missing;
  if (format.numbers) {
    if (isMissingNumber(text)) return missing;
    const number = holdsNumbers && Number.isFinite(cell) ? Number(cell) : readNumber(text, format.numbers);
    if (holdsNumbers || !Number.isNaN(number)) return codeNumber(condition, number);
  }
  const lookup = lookupOf(condition);
  const code =
    lookup.get(text) ??
    (format.foldCase ? lookup.get(fold(text)) : undefined) ??
    (Number.isFinite(cell) ? lookup.get(cell) : undefined);
  if (code !== undefined) return { code, number: numbers[code] ?? Number.NaN };
  if (isMissingNumber(text)) return missing;
  const concept =
    condition.type === "nominal" ? condition.concepts.findIndex(({ name }) => name === text) : -1;
  return { code: UNSEEN, number: concept < 0 ? Number.NaN : concept };
}

/** Finds a condition by its exact name, or else by its name in another case or spacing. */
function conditionFinder({ conditions, otherColumns }: CodedTable): (name: string) => number | undefined {
  const exact = new Map<string, number>(otherColumns.map((name) => [name, -1]));
  for (const [index, { name }] of conditions.entries()) exact.set(name, index);
  const folded = new Map(Array.from(exact, ([name, index]) => [foldName(name), index]));
  return (name) => exact.get(name) ?? folded.get(foldName(tidy(name)));
}

function isAside(name: string): boolean {
  return [saysId, suggestsId, saysCount, saysRemark, saysNothing, saysDecision].some((says) => says(name));
}

export function codeCases(table: CodedTable, cases: Case[] | Sheet): CodedCases {
  const { conditions } = table;
  const count = Array.isArray(cases) ? cases.length : cases.rowCount;
  const codes = new Int32Array(count * conditions.length).fill(LEFT_OUT);
  const numbers = new Float64Array(codes.length).fill(Number.NaN);
  const find = conditionFinder(table);
  const names = conditions.map(({ name }) => name);

  const codeCell = (row: number, index: number, cell: string | number): CodedValue => {
    const value = codeValue(conditions[index], cell);
    if (value.code === UNSEEN && Number.isNaN(value.number) && conditions[index].type === "numeric") {
      const column = names[index];
      const wanted = `${NOTATION_NAMES[conditions[index].format.numbers?.notation ?? "number"]} like the column's others`;
      const message = `${count === 1 ? "The new case" : `New case ${row + 1}`} has ${quote(String(cell))} for ${quote(column)}, which is not ${wanted}. Correct it, or write ? if it is not known.`;
      throw new RoughcutError("not-a-number", message, { place: { column } });
    }
    return value;
  };
  const put = (row: number, index: number, { code, number }: CodedValue) => {
    codes[row * conditions.length + index] = code;
    numbers[row * conditions.length + index] = number;
  };

  if (Array.isArray(cases)) {
    cases.forEach((cells, row) => {
      if (typeof cells !== "object" || cells === null || Symbol.iterator in cells) {
        throw new RoughcutError(
          "bad-option",
          `New case ${row + 1} must be an object of values by column name.`,
        );
      }
      for (const [name, cell] of Object.entries(cells)) {
        const index = find(name);
        if (index === undefined) throw unknownColumn(name, names);
        if (index >= 0 && cell !== undefined) put(row, index, codeCell(row, index, cell ?? ""));
      }
    });
    return { count, codes, numbers };
  }

  const shared = cases.columns.filter(({ name }) => (find(name) ?? -1) >= 0);
  if (shared.length === 0) {
    const message = `The new cases share no column with the table. Give them a first row with the names ${quoteList(names, 30)}.`;
    throw new RoughcutError("unknown-column", message);
  }
  // Beside a condition that is left out, a strange name is likely that condition misspelt.
  const stranger = cases.columns.find(({ name }) => find(name) === undefined && !isAside(name));
  if (stranger && shared.length < conditions.length) throw unknownColumn(stranger.name, names);
  for (const column of shared) {
    const index = find(column.name) ?? 0;
    const known: CodedValue[] = new Array(column.values.ends.length);
    column.codes.forEach((entry, row) => {
      known[entry] ??= codeCell(row, index, textAt(column.values, entry));
      put(row, index, known[entry]);
    });
  }
  return { count, codes, numbers };
}
