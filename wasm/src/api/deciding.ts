/** Public types for deciding many cases, and for scoring the methods that do it. */

import type { Aggregate, RankSettings, Tuning } from "./ranking";
import type { Rule, RuleMethod, SearchSettings } from "./rules";

export type Method = Aggregate | RuleMethod | "levelSearch";

export interface MethodSettings extends Omit<RankSettings, "aggregate">, Omit<SearchSettings, "method"> {
  /** Default "choquet". */
  method?: Method;
  /** The rule learner that drives "levelSearch". Default "strength". */
  learner?: RuleMethod;
  /** For a rule learner: decide among the concepts at this depth, not among the decisions. */
  level?: number;
  /** For a ranking, as in `rank`. For "levelSearch", takes the thresholds that `suggestThresholds` picks. */
  tune?: boolean;
}

export interface Answer {
  decision: string;
  tied: string[];
  /**
   * What decided it: the best "rows"; matching "rules"; a "fallback" rule at a broader concept; or, when no
   * rule matches, the nearest "partial" match, or the table's "majority" if there is no rule at all.
   */
  by: "rows" | "rules" | "fallback" | "partial" | "majority";
  /** The best-ranked row for the decision, and its score. */
  row?: number;
  score?: number;
  /** The rule that counted most. */
  rule?: Rule;
  /** All of that as a sentence. */
  reason: string;
}

/** How many of a batch of decisions lie under a concept. */
export interface Tally {
  concept: string;
  depth: number;
  count: number;
  share: number;
}

export interface FoldOptions {
  /** A count (default 10; seeded and stratified), each row's fold, or one fold a row. */
  folds?: number | ArrayLike<number> | "leave-one-out";
  seed?: number;
  /** With a count of folds: test only as many folds, made smaller if need be, as hold about this many rows. */
  sample?: number;
}

export interface Evaluation {
  /** The share of rows whose answer is exactly their decision. */
  accuracy: number;
  balancedAccuracy: number;
  /** The accuracy of always answering the training rows' commonest decision. */
  baseline: number;
  hierarchical: {
    precision: number;
    recall: number;
    f: number;
    /** The share of answers that are the row's decision or a concept above it. */
    rightAtLevel: number;
    meanDepth: number;
  };
  /** The cells that are not empty. */
  confusion: { actual: string; predicted: string; count: number; rows: number[] }[];
  /** The mean number of rules a fold; 0 for rankings. */
  ruleCount: number;
  folds: number;
  /** The rows that were decided, as a sum of counts. */
  tested: number;
  /** False when a work budget ended a search in some fold. */
  exact: boolean;
  seconds: number;
  /** With `tune`, each fold's pick. */
  tunings: Tuning[];
}

export interface Thresholds {
  minSupport: number;
  minGain: number;
  minAccuracy: number;
  minCoverage: number;
  siblings: "together" | "apart";
}

export interface ThresholdTrial extends Thresholds {
  f: number;
  rightAtLevel: number;
  meanDepth: number;
  ruleCount: number;
}

export interface ThresholdSuggestion {
  best: ThresholdTrial;
  trials: ThresholdTrial[];
}
