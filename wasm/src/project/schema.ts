/** The shape of a `.roughcut.json` file. Keys that it does not list are dropped. */

import * as v from "valibot";
import { scaleEntries, weightEntries } from "../api/alternatives";
import { numberModes } from "../api/attributes";
import { policyEntries } from "../api/deciding";
import { limits } from "../api/limits";
import { methodNames, ruleSettingEntries } from "../api/methods";
import { byName, stored } from "../api/options";
import { aggregates, capacity, rankEntries } from "../api/ranking";
import { columnOptionsSchema } from "../api/table-schema";

export const VERSION = 2;
export const tabs = ["ranking", "rules", "decisions", "attributes", "compare"] as const;

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const finite = v.pipe(v.number(), v.finite());
const number = v.optional(finite);
const names = v.array(v.string());
const oneOf = <const T extends string[]>(...options: T) => v.optional(v.picklist(options));

const row = v.pipe(v.number(), v.integer(), v.minValue(0));

export const columnOptions = v.optional(columnOptionsSchema);

/** A column's cells are its `codes`: one index into `values` for each row. */
const column = v.object({
  name: v.string(),
  declared: columnOptions,
  guessed: columnOptions,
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

/** A note on a guess, with the columns that it speaks of. */
const note = v.object({
  code: v.string(),
  message: v.string(),
  columns: names,
  fixes: v.optional(
    v.array(
      v.object({
        label: v.string(),
        options: v.object({
          columns: v.optional(byName(columnOptions.wrapped)),
          decision: v.nullish(v.string()),
          levels: v.optional(names),
          decimal: oneOf(".", ","),
        }),
      }),
    ),
  ),
});

/** All of a project but its cells and its columns' settings. The type `Project` follows from it. */
export const fieldsSchema = v.object({
  /** Stays with the study through every edit, save and link. */
  id: v.string(),
  title: v.string(),
  /** For an example: what to try, whose data it is, and the tab to open it on. */
  about: v.optional(v.object({ text: v.string(), credit: text, tab: oneOf(...tabs) })),
  tree: text,
  decision: v.optional(v.nullable(v.string())),
  levels: v.optional(names),
  missing: oneOf("value", "drop", "fill"),
  /** How the attributes' analyses compare numbers. */
  numbers: oneOf(...numberModes),
  decimal: oneOf(".", ","),
  notes: v.optional(v.array(note)),
  ranking: stored(rankEntries),
  rules: stored(ruleSettingEntries),
  /** The method that decides a batch of new cases. */
  decideBy: oneOf(...methodNames),
  minConfidence: number,
  costs: policyEntries.costs,
  balanced: flag,
  /** The case being ranked, when it is not a row of the table. */
  case: v.optional(byName(v.union([v.string(), finite]))),
  /** The capacity that was last typed for `ranking.measure`, while another measure is in use. */
  typedMeasure: v.optional(capacity),
  /** A typed capacity under which the rows are ranked although the table has a decision. See `ranksRows`. */
  alternatives: v.optional(capacity),
  /** How the rows are scored when they are ranked by their own values. */
  scoring: v.optional(
    v.object({
      by: oneOf("preferences", ...aggregates),
      capacity: v.optional(capacity),
      ...scaleEntries,
      ...weightEntries,
    }),
  ),
  /** Pairs of criteria, the one that matters more first. */
  priorities: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  /** Pairs of rows of the sheet, the preferred one first. */
  preferences: v.optional(v.array(v.tuple([row, row]))),
});

export const fileSchema = v.object({
  ...fieldsSchema.entries,
  id: v.optional(v.string()),
  ...sheet.entries,
  secondTable: v.optional(sheet),
});

export type StoredSheet = v.InferOutput<typeof sheet>;
export type StoredColumn = v.InferOutput<typeof column>;
