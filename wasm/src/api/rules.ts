/** Public types for rules and the level search. */

import type { Grading } from "./dominance";

export const conditionOps = ["=", "!=", "<=", ">", ">=", "<", "in"] as const;

export function isThreshold(op: Condition["op"]): boolean {
  return op !== "=" && op !== "!=" && op !== "in";
}

export interface Condition {
  attribute: string;
  op: (typeof conditionOps)[number];
  /** A number for a threshold on numbers; else a value (`?` is the missing one), or a concept for "in". */
  value: string | number;
  /** Set when a missing cell meets it too. */
  orMissing?: boolean;
}

export interface Rule {
  /** In column order; `>` before `<=` within a column. */
  conditions: Condition[];
  decision: string;
  /** Set when the rule concludes "at least" or "at most" that grade. */
  relation?: ">=" | "<=";
  /** The matched rows that lie under the decision, as a sum of counts. */
  support: number;
  accuracy: number;
  coverage: number;
  strength: number;
  /** A row that this rule was chosen for. `valueReducts(row)` gives its alternatives. */
  row: number;
  /** Set on the pinned rules of a `ruleList`. */
  pinned?: boolean;
}

export interface RuleSet {
  /** Those that match "vote"; the first that matches decides; or those that match put "bounds" on the grade. */
  decides: "vote" | "firstMatch" | "bounds";
  rules: Rule[];
  /** False when the work budget ended the search: the rules are valid, but stronger ones may exist. */
  exact: boolean;
  /** The share of the rows that a rule for their own decision covers. */
  covered: number;
  /** Decisions that got no rule, with the reason. */
  withoutRule: Shortfall[];
  /** Set when it decides by "bounds". */
  grading?: Grading;
}

/** Why a concept has no rule. */
export interface Shortfall {
  concept: string;
  /**
   * Every row has a twin outside the concept; no rule reaches minSupport and minAccuracy; its rules fall short of
   * minCoverage; none reaches minGain; none is worth its length in a list; or `cut` stops above it.
   */
  reason: "conflict" | "support" | "coverage" | "gain" | "length" | "fixed";
  /** For "conflict": a row under the concept, and one outside it that no condition tells apart. */
  rows: number[];
  /** The reason as a sentence. */
  message: string;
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

/** `withoutRule` is of the cut's concepts, and `covered` counts the fallback rules too. */
export interface LevelSearch extends RuleSet {
  cut: string[];
  fallback: Rule[];
  /** Level by level, from the top. */
  steps: SearchStep[];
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
