/** What a table's options may hold. Each message says what is wanted, to follow "must be". */

import * as v from "valibot";
import type { ColumnOptions, TableOptions } from "./table";

const oneOf = <const T extends string[]>(...choices: T) =>
  v.picklist(choices, `one of ${choices.map((choice) => `“${choice}”`).join(", ")}`);
const flag = v.boolean("true or false");
const text = v.string("a text");
const texts = v.array(v.string("a list of texts"), "a list of texts");
const numberThat = (holds: (value: number) => boolean, wanted: string) =>
  v.pipe(v.number(wanted), v.check(holds, wanted));
const bins = numberThat((n) => Number.isInteger(n) && n >= 2 && n <= 1000, "a whole number from 2 to 1000");
const decimal = oneOf(".", ",");

const cuts = v.union(
  [
    v.object({ method: oneOf("auto", "entropy", "discernibility") }),
    v.object({ method: oneOf("width", "frequency"), bins }),
    v.object({ method: oneOf("typed"), at: v.array(numberThat(Number.isFinite, "finite numbers")) }),
  ],
  "auto, entropy or discernibility; width or frequency with 2 to 1000 bins; or typed numbers",
);

type Entries<Options> = { [Key in keyof Options]-?: v.GenericSchema<Options[Key]> };

export const columnOptionsSchema = v.partial(
  v.object({
    role: oneOf("condition", "decision", "id", "count", "ignore"),
    type: oneOf("nominal", "ordinal", "numeric"),
    order: texts,
    direction: oneOf("gain", "cost"),
    weight: numberThat((weight) => Number.isFinite(weight) && weight >= 0, "a number that is not negative"),
    tree: v.string("an outline"),
    dottedTree: flag,
    thresholds: flag,
    cuts,
    notation: oneOf("number", "points", "date", "time"),
    unit: text,
    decimal,
    dayFirst: flag,
    keepSpelling: flag,
    ignoreCase: flag,
    missingWords: texts,
    missingValues: texts,
    blank: text,
    bins,
  } satisfies Entries<ColumnOptions>),
);

export const tableOptionsSchema = v.partial(
  v.object({
    decision: v.nullable(v.string("a column's name, or null")),
    tree: v.string("an outline"),
    levels: texts,
    missing: oneOf("value", "drop", "fill"),
    decimal,
  } satisfies Entries<Omit<TableOptions, "columns">>),
);
