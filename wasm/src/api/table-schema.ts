/** What a table's options may hold. Each message says what is wanted, to follow "must be". */

import * as v from "valibot";
import { count, flag, number, oneOf } from "./options";
import type { ColumnOptions, TableOptions } from "./table";

const text = v.string("a text");
const texts = v.array(v.string("a list of texts"), "a list of texts");
const finite = v.pipe(v.number("a number"), v.finite("a finite number"));
const bins = count(2, 1000);
const decimal = oneOf([".", ","]);

const cuts = v.union(
  [
    v.object({ method: oneOf(["auto", "entropy", "discernibility"]) }),
    v.object({ method: oneOf(["width", "frequency"]), bins }),
    v.object({ method: oneOf(["typed"]), at: v.array(finite) }),
  ],
  "auto, entropy or discernibility; width or frequency with 2 to 1000 bins; or typed numbers",
);

type Entries<Options> = { [Key in keyof Options]-?: v.GenericSchema<Options[Key]> };

export const columnOptionsSchema = v.partial(
  v.object({
    role: oneOf(["condition", "decision", "id", "count", "ignore"]),
    type: oneOf(["nominal", "ordinal", "numeric"]),
    order: texts,
    direction: oneOf(["gain", "cost"]),
    weight: v.pipe(finite, number(0)),
    tree: v.string("an outline"),
    dottedTree: flag,
    thresholds: flag,
    cuts,
    notation: oneOf(["number", "points", "date", "time"]),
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
    missing: oneOf(["value", "drop", "fill"]),
    decimal,
  } satisfies Entries<Omit<TableOptions, "columns">>),
);
