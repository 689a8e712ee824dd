/** Checks the caller's options, and lays them over what the file declared. */

import { RoughcutError } from "../api/error";
import type { ColumnOptions, Cuts, Fix, TableOptions } from "../api/table";
import type { Sheet, SheetColumn } from "../sheet/sheet";
import { quote, quoteList, tidy } from "../sheet/words";

type Check = [valid: (value: unknown) => boolean, wanted: string];

const oneOf = (...choices: string[]): Check => [
  (value) => choices.includes(value as string),
  `one of ${quoteList(choices)}`,
];
const ofType = (type: string, wanted: string): Check => [(value) => typeof value === type, wanted];
const isBinCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 2 && Number(value) <= 1000;
const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

function isCuts(value: unknown): boolean {
  const cuts = value as Cuts | null;
  if (cuts?.method === "typed") return Array.isArray(cuts.at) && cuts.at.every(Number.isFinite);
  if (cuts?.method === "width" || cuts?.method === "frequency") return isBinCount(cuts.bins);
  return ["auto", "entropy", "discernibility"].includes(cuts?.method ?? "");
}

const COLUMN_CHECKS: Record<keyof ColumnOptions, Check> = {
  role: oneOf("condition", "decision", "id", "count", "ignore"),
  type: oneOf("nominal", "ordinal", "numeric"),
  order: [
    (value) => isTextList(value) && new Set(value.map(tidy)).size === value.length,
    "a list of different texts",
  ],
  direction: oneOf("gain", "cost"),
  weight: [(value) => Number.isFinite(value) && Number(value) >= 0, "a number that is not negative"],
  tree: ofType("string", "an outline"),
  thresholds: ofType("boolean", "true or false"),
  cuts: [isCuts, "auto, entropy or discernibility; width or frequency with 2 to 1000 bins; or typed numbers"],
  keepSpelling: ofType("boolean", "true or false"),
  decimal: oneOf(".", ","),
  dayFirst: ofType("boolean", "true or false"),
  missingValues: [isTextList, "a list of texts"],
  bins: [isBinCount, "a whole number from 2 to 1000"],
};

const TABLE_CHECKS: Record<string, Check> = {
  decision: [(value) => value === null || typeof value === "string", "a column's name, or null"],
  tree: COLUMN_CHECKS.tree,
  levels: [isTextList, "a list of column names"],
  missing: oneOf("value", "drop", "fill"),
  decimal: COLUMN_CHECKS.decimal,
};

function check(key: string, value: unknown, [valid, wanted]: Check, column?: string): void {
  if (value === undefined || valid(value)) return;
  const subject = column === undefined ? `The option ${key}` : `The ${key} of ${quote(column)}`;
  const shown = typeof value === "object" ? JSON.stringify(value) : String(value);
  throw new RoughcutError("bad-option", `${subject} must be ${wanted}, not ${quote(shown)}.`, {
    place: { column },
  });
}

export function unknownColumn(name: string, names: readonly string[]): RoughcutError {
  const message = `The table has no column ${quote(name)}. Use one of ${quoteList(names, 30)}.`;
  return new RoughcutError("unknown-column", message, { place: { column: name } });
}

/** A column with what the caller chose for it, and those choices laid over the file's own. */
export interface SetColumn extends SheetColumn {
  readonly index: number;
  readonly chosen: ColumnOptions;
  readonly options: ColumnOptions;
}

export function applyOptions(sheet: Sheet, options: TableOptions): SetColumn[] {
  for (const [key, rule] of Object.entries(TABLE_CHECKS))
    check(key, options[key as keyof TableOptions], rule);
  const names = sheet.columns.map(({ name }) => name);
  const given = new Map(Object.entries(options.columns ?? {}));
  const known = new Set(names);
  for (const name of [
    ...given.keys(),
    ...(options.levels ?? []),
    ...(options.decision ? [options.decision] : []),
  ]) {
    if (!known.has(name)) throw unknownColumn(name, names);
  }
  return sheet.columns.map((column, index) => {
    const entries = Object.entries(given.get(column.name) ?? {}).filter(([, value]) => value !== undefined);
    for (const [key, value] of entries) {
      check("setting", key, oneOf(...Object.keys(COLUMN_CHECKS)), column.name);
      check(key, value, COLUMN_CHECKS[key as keyof ColumnOptions], column.name);
    }
    const chosen: ColumnOptions = Object.fromEntries(entries);
    if (column.name === options.decision) chosen.role = "decision";
    const implied: ColumnOptions = chosen.order ? { type: "ordinal" } : {};
    return { ...column, index, chosen, options: { ...column.declared, ...implied, ...chosen } };
  });
}

export function columnFix(label: string, column: { name: string }, options: ColumnOptions): Fix {
  return { label, options: { columns: { [column.name]: options } } };
}
