/** The shape of a `.roughcut.json` file. Keys that it does not list are dropped. */

import { aggregates, type ColumnOptions, limits, ruleMethods } from "roughcut";
import * as v from "valibot";
import { type Doc, tabs } from "../document/document";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const finite = v.pipe(v.number(), v.finite());
const number = v.optional(finite);
const names = v.array(v.string());
const oneOf = <const T extends string[]>(...options: T) => v.optional(v.picklist(options));

/** Valibot's own record drops keys such as `constructor`, which are fair column names. */
const numbersByName = v.custom<Record<string, number>>(
  (input) =>
    typeof input === "object" &&
    !!input &&
    !Array.isArray(input) &&
    Object.values(input).every(Number.isFinite),
);
const weights = v.optional(v.union([v.literal("shapley"), numbersByName]));
const capacity = v.array(v.object({ attributes: names, value: finite }));

const columnOptions = v.optional(
  v.object({
    role: oneOf("condition", "decision", "id", "count", "ignore"),
    type: oneOf("nominal", "ordinal", "numeric"),
    order: v.optional(names),
    weight: number,
    tree: text,
    thresholds: flag,
    cuts: v.optional(
      v.variant("method", [
        v.object({ method: v.picklist(["auto", "entropy", "discernibility"]) }),
        v.object({ method: v.picklist(["width", "frequency"]), bins: finite }),
        v.object({ method: v.literal("typed"), at: v.array(finite) }),
      ]),
    ),
    keepSpelling: flag,
    decimal: oneOf(".", ","),
    dayFirst: flag,
    missingValues: v.optional(names),
    bins: number,
  }),
);

/** A column's cells are its `codes`: one index into `values` for each row. */
const column = v.object({
  name: v.string(),
  declared: columnOptions,
  settings: columnOptions,
  values: v.custom<string[]>(
    (input) => Array.isArray(input) && input.every((value) => typeof value === "string"),
  ),
  codes: v.custom<number[]>(Array.isArray),
});

const sheet = v.object({
  rowCount: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limits.rows)),
  table: v.pipe(v.array(column), v.minLength(1), v.maxLength(limits.columns)),
});

export const projectSchema = v.object({
  title: v.string(),
  about: v.optional(v.object({ text: v.string(), credit: text, tab: oneOf(...tabs) })),
  tree: text,
  levels: v.optional(names),
  missing: oneOf("value", "drop", "fill"),
  decimal: oneOf(".", ","),
  ranking: v.object({
    measure: v.optional(
      v.union([v.picklist(["dependency", "information", "precision", "relevance"]), capacity]),
    ),
    precision: number,
    aggregate: oneOf(...aggregates),
    orness: number,
    distances: oneOf("plain", "learned", "raw", "tree"),
    voters: number,
    tune: flag,
    weights,
  }),
  rules: v.object({
    method: oneOf(...ruleMethods),
    candidates: oneOf("all", "shortest"),
    strengthIndex: oneOf("mean", "sum"),
    minSupport: number,
    minGain: number,
    minAccuracy: number,
    minCoverage: number,
    siblings: oneOf("together", "apart"),
    weights,
    effort: number,
    approximation: oneOf("certain", "possible"),
    beam: number,
    significance: number,
    timesCovered: number,
  }),
  decideBy: oneOf(...aggregates, ...ruleMethods, "levelSearch"),
  alternatives: v.optional(capacity),
  ...sheet.entries,
  secondTable: v.optional(sheet),
});

export type StoredSheet = v.InferOutput<typeof sheet>;
export type StoredColumn = v.InferOutput<typeof column>;

type Whole<T> = T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;
type Stored = Omit<v.InferOutput<typeof projectSchema>, "rowCount" | "table" | "secondTable"> &
  Pick<StoredColumn, "settings">;
type Held = Omit<Doc, "sheet" | "secondTable" | "source" | "columns"> & { settings?: ColumnOptions };

// The type checker stops here when a document can hold a setting, or a value of one, that a file would lose.
undefined as unknown as Whole<Held> satisfies Whole<Stored>;
undefined as unknown as Whole<Stored> satisfies Whole<Held>;
