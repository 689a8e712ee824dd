/** Checks the caller's options, and lays them over what the file declared. */

import * as v from "valibot";
import { RoughcutError } from "../api/error";
import { nearest } from "../api/options";
import type { ColumnOptions, Fix, Sheet, SheetColumn, TableOptions } from "../api/table";
import { columnOptionsSchema, tableOptionsSchema } from "../api/table-schema";
import { packTexts, unpackTexts } from "../sheet/texts";
import { isBlank, quote, quoteList, tidy } from "../sheet/words";

function badOption(key: string, wanted: string, value: unknown, column?: string): RoughcutError {
  const subject = column === undefined ? `The option ${key}` : `The ${key} of ${quote(column)}`;
  const shown = typeof value === "object" ? JSON.stringify(value) : String(value);
  return new RoughcutError("bad-option", `${subject} must be ${wanted}, not ${quote(shown)}.`, {
    place: { column },
  });
}

function check(schema: v.GenericSchema, options: object, column?: string): void {
  const [issue] = v.safeParse(schema, options).issues ?? [];
  const [step] = issue?.path ?? [];
  if (issue) throw badOption(String(step?.key), issue.message, step?.value, column);
}

function checkColumn(options: ColumnOptions, column: string): void {
  const keys = Object.keys(columnOptionsSchema.entries);
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown)
    throw badOption("setting", `a known one, such as ${quote(nearest(unknown, keys))}`, unknown, column);
  check(columnOptionsSchema, options, column);
  const { order = [] } = options;
  if (new Set(order.map(tidy)).size < order.length)
    throw badOption("order", "a list of different texts", order, column);
}

export function unknownColumn(name: string, names: readonly string[]): RoughcutError {
  const message = `The table has no column ${quote(name)}. Use one of ${quoteList(names, 30)}.`;
  return new RoughcutError("unknown-column", message, { place: { column: name } });
}

/** A column with what was chosen for it, and those choices laid over the file's own. */
export interface SetColumn extends SheetColumn {
  readonly index: number;
  readonly chosen: ColumnOptions;
  readonly options: ColumnOptions;
}

/** The column with the text of its `blank` option in each empty cell. */
export function withBlanksFilled(column: SetColumn): SetColumn {
  const { blank } = column.options;
  if (!blank) return column;
  return {
    ...column,
    values: packTexts(unpackTexts(column.values).map((text) => (isBlank(text) ? blank : text))),
  };
}

export function applyOptions(sheet: Sheet, options: TableOptions): SetColumn[] {
  check(tableOptionsSchema, options);
  const { decision, levels = [] } = options;
  const names = sheet.columns.map(({ name }) => name);
  const given = new Map(Object.entries(options.columns ?? {}));
  const known = new Set(names);
  for (const name of [...given.keys(), ...levels, ...(typeof decision === "string" ? [decision] : [])]) {
    if (!known.has(name)) throw unknownColumn(name, names);
  }
  return sheet.columns.map((column, index) => {
    const entries = Object.entries(given.get(column.name) ?? {}).filter(([, value]) => value !== undefined);
    const chosen: ColumnOptions = Object.fromEntries(entries);
    checkColumn(chosen, column.name);
    // The table's own option overrules the columns' roles.
    if (column.name === decision) chosen.role = "decision";
    else if (decision !== undefined && (chosen.role ?? column.declared?.role) === "decision")
      chosen.role = "condition";
    const merged = { ...column.declared, ...(chosen.order && { type: "ordinal" as const }), ...chosen };
    // Only what has an order has a direction.
    if (merged.direction && merged.type === "nominal") merged.type = "ordinal";
    return withBlanksFilled({ ...column, index, chosen, options: merged });
  });
}

export function columnFix(label: string, column: { name: string }, options: ColumnOptions): Fix {
  return { label, options: { columns: { [column.name]: options } } };
}
