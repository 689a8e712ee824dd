/** The settings and results of the short list. */

import * as v from "valibot";
import { count, flag, name, oneOf } from "./options";
import { conditionOps } from "./rules";

const condition = v.object(
  {
    attribute: name,
    op: oneOf(conditionOps),
    value: v.union([v.string(), v.pipe(v.number(), v.finite("a finite number"))], "a text or a number"),
  },
  "a condition, as { attribute, op, value }",
);

export const listedRules = v.array(
  v.object(
    {
      conditions: v.array(condition, "a list of conditions"),
      decision: name,
      /** Stays when the rest is learned again. */
      pinned: v.optional(flag),
    },
    "a rule, as { conditions, decision }",
  ),
  "a list of rules",
);

/** A rule of the caller's own. A learned rule is one too, and its figures are passed over. */
export type ListedRule = v.InferOutput<typeof listedRules>[number];

export const listEntries = {
  /** The most rules that a learned list has, the last included. Without it, the list picks its own length. */
  maxRules: v.optional(count(1)),
  /** The caller's rules, in order. They are the list, and nothing is learned. */
  ruleList: v.optional(listedRules),
  /** Keeps only the pinned rules of `ruleList`, and learns the rest around them. */
  relearn: v.optional(flag, false),
};

/** Whether the list is the caller's own, with nothing left to learn. */
export function isFixedList({ ruleList, relearn }: { ruleList?: unknown[]; relearn?: boolean }): boolean {
  return !!ruleList?.length && !relearn;
}

/** The rows that a rule takes from those before it, and the sum of their counts. */
export interface TakenRows {
  rows: Uint32Array;
  count: number;
}

/** How a learned list does on rows that it was not learned from. All sizes are sums of counts. */
export interface ListTest {
  tested: number;
  /** The share of the tested rows that lie under their answer. */
  accuracy: number;
  /** The share of the commonest decision among them. */
  baseline: number;
  /** For each rule: the tested rows that it decides, and those of them that their own fold's list got right. */
  rules: { rows: number; right: number }[];
  /** The accuracy with each number of rules as `maxRules`. The last is that with no cap. */
  lengths: { rules: number; accuracy: number }[];
}
