/** Options and results of putting a model to work: as code, on one case, and on the past rows. */

import * as v from "valibot";
import { type Answer, classifyEntries, policyEntries } from "./deciding";
import { methodEntries, methodNames } from "./methods";
import { count, type Given, name, names, oneOf } from "./options";
import { foldEntries } from "./validation";

export const codeFormats = ["sql", "excel", "python", "javascript"] as const;
export type CodeFormat = (typeof codeFormats)[number];

export const exportEntries = {
  ...methodEntries,
  ...policyEntries,
  method: v.optional(oneOf(methodNames), "list"),
  format: v.optional(oneOf(codeFormats), "sql"),
};

export const changeEntries = {
  ...classifyEntries,
  /** The decision to reach, or a concept above it. By default, any but the present one. */
  to: v.optional(name),
  /** The columns that may not change. */
  fixed: v.optional(names),
};

export const checkEntries = {
  ...methodEntries,
  folds: foldEntries.folds,
  seed: foldEntries.seed,
  /** With a count of folds: about how many rows are checked at most. */
  sample: v.optional(count(1), 5000),
  limit: v.optional(count(1), 20),
};

export type ExportSettings = Given<typeof exportEntries>;
export type ChangeSettings = Given<typeof changeEntries>;
export type CheckSettings = Given<typeof checkEntries>;

export interface SmallestChange {
  /** The answers before and after the changes. `to` is absent if no way to the goal was found. */
  from: string;
  to?: string;
  /** In column order. The values are cells, written as the column's others are. */
  changes: { attribute: string; from: string; to: string }[];
  /** The sum of the differences, each over its column's range. A word with no order counts 1. */
  size: number;
  /** False when the work budget ended the search: the changes work, but fewer or smaller ones may exist. */
  exact: boolean;
}

export interface RowToCheck {
  row: number;
  /** That row, and any that are equal to it. */
  rows: number[];
  /** The decision that the table gives it. */
  actual: string;
  /** What the method decides for it from the other rows, with the evidence. */
  answer: Answer;
}

export interface RowsToCheck {
  /** By the answer's confidence, greatest first. */
  rows: RowToCheck[];
  /** How many of the table's `total` rows were checked, as sums of counts. */
  checked: number;
  total: number;
}
