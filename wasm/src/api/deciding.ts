/** Options and results of deciding many cases. */

import * as v from "valibot";
import { methodEntries } from "./methods";
import { count, flag, type Given, name, number } from "./options";
import type { Rule } from "./rules";

/** How a method's own answer becomes the one that is given. */
export const policyEntries = {
  /** A less confident answer gives way to the deepest concept whose share reaches this. ANY means "ask a person". */
  minConfidence: v.optional(number(0, 1), 0),
  /** Makes the answer the decision of least expected cost. A mistake that is not listed costs 1. */
  costs: v.optional(
    v.array(
      v.strictObject({ actual: name, predicted: name, cost: number(0, 1e15) }, "{ actual, predicted, cost }"),
      "a list of { actual, predicted, cost }",
    ),
  ),
  /** Treats the classes equally: a mistake on a class costs more, the rarer the class is. */
  balanced: v.optional(flag),
};

export const classifyEntries = {
  ...methodEntries,
  ...policyEntries,
  /** Learns from all the rows but this one, so that a past row can be decided from the others. */
  without: v.optional(count(0)),
};

export type Policy = Given<typeof policyEntries>;
export type ClassifySettings = Given<typeof classifyEntries>;

/** A past row, a rule or a criterion. Exactly one of `row`, `rule` and `attribute` is set. */
export interface Evidence {
  /** The concept that it speaks for. */
  decision: string;
  /** The share of the method's own vote that went to that concept. */
  vote: number;
  /** A row's score, the share of a rule's conditions that hold, or a criterion's part of the case's score. */
  score: number;
  row?: number;
  rule?: Rule;
  attribute?: string;
}

export interface Answer {
  decision: string;
  /** The share of `decision`. Of the answers given at 0.8, about 80% are right. */
  confidence: number;
  /** Each decision's probability. They sum to 1, and a concept's is the sum over the decisions under it. */
  shares: Record<string, number>;
  /** Every decision of a tied vote, and whether the winner has the most rows or just comes first. */
  tied: string[];
  tieBreak?: "commonest" | "first";
  /**
   * What the method went by: the best "rows"; matching "rules"; a "fallback" rule at a broader concept; when no rule
   * matches, those that match in "partial", or else the "majority"; rules that put "bounds" on a grade; or a "score".
   */
  by: "rows" | "rules" | "fallback" | "partial" | "majority" | "bounds" | "score";
  /** The answers that gave way, in order: the method's own to `costs`, and one that was below `minConfidence`. */
  overruled: { decision: string; confidence: number; by: "costs" | "minConfidence" }[];
  /** Strongest first. When `decision` is ANY, they are for and against the answer that was not sure enough. */
  for: Evidence[];
  against: Evidence[];
  /** The first of `for`: the best-ranked row and its score, or the rule that counted most. By "score" or "bounds", `score` is the case's own. */
  row?: number;
  score?: number;
  rule?: Rule;
  /** By "bounds": the tightest grades that the matching rules give. They `clash` if the lower is above the upper. */
  bounds?: { atLeast: string; atMost: string; clash: boolean };
  /** All of that in words. */
  reason: string;
  /** From a second table that has a decision column, or a count column. */
  actual?: string;
  count?: number;
}

/**
 * How many of a batch of answers lie under a concept. A concept with several parents is listed once, under `parent`.
 * So `count` = `own` + `elsewhere` + the sum of `count` − `elsewhere` over the lines that have this one as `parent`.
 */
export interface Tally {
  concept: string;
  /** Absent for ANY. */
  parent?: string;
  depth: number;
  count: number;
  share: number;
  /** The answers that stop at this very concept. */
  own: number;
  /** The answers under it that are listed under another parent. 0 in a tree. */
  elsewhere: number;
}
