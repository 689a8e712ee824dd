/** Public types for rules and the level search. */

import type { Weights } from "./ranking";

export const ruleMethods = ["strength", "lem2", "cn2", "aq"] as const;
export type RuleMethod = (typeof ruleMethods)[number];

export interface Condition {
  attribute: string;
  op: "=" | "<=" | ">" | "in";
  /** A number for a threshold on numbers; else a value (`?` is the missing one), or a concept for "in". */
  value: string | number;
}

export interface Rule {
  /** In column order; `>` before `<=` within a column. */
  conditions: Condition[];
  decision: string;
  /** The matched rows that lie under the decision, as a sum of counts. */
  support: number;
  accuracy: number;
  coverage: number;
  strength: number;
  /** A row that this rule was chosen for. `valueReducts(row)` gives its alternatives. */
  row: number;
}

export interface RuleSettings {
  method?: RuleMethod;
  candidates?: "all" | "shortest";
  /** Support times the "mean" (default) or the "sum" of the weights of the rule's attributes. */
  strengthIndex?: "mean" | "sum";
  minSupport?: number;
  minAccuracy?: number;
  /** From 1, drops overlapping rules: each that stays covers this many rows that those picked before it do not. */
  minGain?: number;
  /** In place of the columns' own weights. */
  weights?: Weights;
  /** Multiplies the learner's work budget. Default 1. */
  effort?: number;
  /** LEM2: rules from the lower (default) or the upper approximation. */
  approximation?: "certain" | "possible";
  /** CN2 and AQ: how many partial rules are kept at each step. */
  beam?: number;
  /** CN2: the least likelihood-ratio statistic that a rule must reach. */
  significance?: number;
  /** AQ: how many rules must cover each row. */
  timesCovered?: number;
}

export interface RuleSet {
  rules: Rule[];
  /** False when the work budget ended the search: the rules are valid, but stronger ones may exist. */
  exact: boolean;
  /** The share of the rows that a rule for their own decision covers. */
  covered: number;
  /** Decisions that got no rule, with the reason. */
  withoutRule: Shortfall[];
}

/** Why a concept has no rule. */
export interface Shortfall {
  concept: string;
  /** Every row has a twin outside the concept; or no rule reaches minSupport and minAccuracy; or minCoverage. */
  reason: "conflict" | "support" | "coverage";
  /** For "conflict": a row under the concept, and one outside it that no condition tells apart. */
  rows: number[];
  /** The reason as a sentence. */
  message: string;
}

export interface SearchSettings extends RuleSettings {
  /** A child counts as having rules only if they cover this share of its rows. */
  minCoverage?: number;
  siblings?: "together" | "apart";
}

export interface SearchStep {
  concept: string;
  /** 1 for the children of ANY. */
  depth: number;
  /** "split": with `siblings: "apart"`, some children go on and the rest stay with this concept. */
  outcome: "down" | "stop" | "split";
  /** The axiom that decided it, or null at a leaf. */
  axiom: 1 | 2 | 3 | null;
  /** The children that have rows. */
  children: string[];
  withoutRule: Shortfall[];
  /** The step as a sentence. */
  message: string;
}

export interface LevelSearch {
  cut: string[];
  rules: Rule[];
  fallback: Rule[];
  /** Level by level, from the top. */
  steps: SearchStep[];
  /** Concepts of the cut that have no rule, with the reason. */
  withoutRule: Shortfall[];
  exact: boolean;
  /** The share of the rows that a rule of the cut, or a fallback rule, covers. */
  covered: number;
}

export interface ValueReducts {
  /** The row's minimal rules, best first, so the first is the row's rule. */
  rules: Rule[];
  /** How many of the rules after the first tie with it on strength: the row's alternatives. */
  alternatives: number;
  /** What set the first rule ahead of the second. */
  wonBy: "only" | "strength" | "length" | "order" | "none";
  /** False when `limit` or the work budget cut the list short. */
  complete: boolean;
}

/** One line of the table that sets each fixed level beside the searched cut. */
export interface LevelSummary {
  /** A depth from 1, or the searched cut. */
  level: number | "search";
  concepts: string[];
  ruleCount: number;
  /** Means over the rules. */
  accuracy: number;
  coverage: number;
  covered: number;
}

/** A column's thresholds over a histogram by class. */
export interface CutsPreview {
  cuts: number[];
  /** The bars' borders: one more than there are bars. */
  edges: number[];
  classes: { decision: string; counts: number[] }[];
}
