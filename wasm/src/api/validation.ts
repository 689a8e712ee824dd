/** Options and results of scoring a method on rows that it has not seen. */

import * as v from "valibot";
import { policyEntries } from "./deciding";
import { methodEntries, ruleEntries } from "./methods";
import { count, flag, type Given, oneOf } from "./options";
import type { Tuning } from "./ranking";
import type { Case, TableSource } from "./table";
import { votingMethods } from "./voting";

const foldOfRow = v.custom<ArrayLike<number>>((value) => Array.isArray(value) || ArrayBuffer.isView(value));

export const foldEntries = {
  /** A count (seeded and stratified), each row's fold, or one fold a row. */
  folds: v.optional(
    v.union(
      [count(2), foldOfRow, v.literal("leave-one-out")],
      `a whole number of 2 or more, each row's fold, or "leave-one-out"`,
    ),
    10,
  ),
  seed: v.optional(count(0), 1),
  /** With a count of folds: test only as many folds, made smaller if need be, as hold about this many rows. */
  sample: v.optional(count(1)),
  /** With a count of folds: how many times to deal them, each time with the next seed. */
  repeats: v.optional(count(1, 100), 1),
};

export const evaluateEntries = {
  ...methodEntries,
  ...policyEntries,
  ...foldEntries,
  /** In place of folds: a second table with its true decisions, for a model that learns from all of the first. */
  test: v.optional(v.custom<Case[] | TableSource>(() => true)),
  /** Also gives `curve` and `calibration`. Voting rules then take several times as long. */
  curve: v.optional(flag),
};

export const suggestEntries = {
  ...ruleEntries,
  ...foldEntries,
  method: v.optional(oneOf(votingMethods), "strength"),
};

export type FoldOptions = Given<typeof foldEntries>;
export type EvaluateSettings = Given<typeof evaluateEntries>;

/** Every figure is pooled over the folds and their repeats, and a row counts as often as its count says. */
export interface Evaluation {
  /** The share of rows whose answer is exactly their decision. */
  accuracy: number;
  /** Wilson's 95% interval on it. Repeats do not narrow it. */
  interval: { low: number; high: number };
  balancedAccuracy: number;
  /** The accuracy of always answering the tested rows' commonest decision. */
  baseline: number;
  /** Cohen's. */
  kappa: number;
  /** The mean of the classes' own. */
  auc: number;
  /** The share of the rows that are not handed to a person, and the mean cost among those. */
  answered: number;
  cost: number;
  /** For an ordinal decision: the mean distance in grades, among the rows that got a grade. */
  meanError?: number;
  hierarchical: {
    precision: number;
    recall: number;
    f: number;
    /** The share of answers that are the row's decision or a concept above it. */
    rightAtLevel: number;
    meanDepth: number;
  };
  classes: ClassScores[];
  /** The cells that are not empty. With `test`, the rows are those of the second table. */
  confusion: { actual: string; predicted: string; count: number; rows: number[] }[];
  /** With `curve`: what each value of `minConfidence` would come to. */
  curve: CurvePoint[];
  /** With `curve`: the answers by tenths of confidence, each with their mean confidence and the share that is right. */
  calibration: { count: number; confidence: number; right: number }[];
  /** What `compare` reads: each fold's accuracy, or where there is one fold, each row's. */
  samples: { values: number[]; counts: number[]; overlap: number };
  /** The mean numbers of rules and of their conditions a fold; 0 for a method without rules. */
  ruleCount: number;
  conditionCount: number;
  /** The folds of one repeat. */
  folds: number;
  /** The rows that were decided in all repeats, as a sum of counts. */
  tested: number;
  /** False when a work budget ended a search in some fold. */
  exact: boolean;
  seconds: number;
  /** With `tune`, each fold's pick. */
  tunings: Tuning[];
  /** The options that give this result again: those that were given, and the method, folds and seed in any case. */
  settings: Omit<EvaluateSettings, "test">;
}

/** One decision against all the others. A ratio of nothing is 0. */
export interface ClassScores {
  decision: string;
  /** The tested rows that have this decision, and those that got it as their answer. */
  count: number;
  predicted: number;
  precision: number;
  recall: number;
  f: number;
  /** The area under the ROC curve of the method's own shares. */
  auc: number;
}

export interface CurvePoint {
  minConfidence: number;
  /** The share of the rows that are not handed to a person. */
  answered: number;
  /** Among those: the share that lie under their answer, the share that are just that, and the answers' depth. */
  right: number;
  exactlyRight: number;
  meanDepth: number;
}

/** Evaluations on the same folds, set against each other by accuracy. Each number is a place in their list. */
export interface Comparison {
  /** The most accurate; of equal ones, the first. */
  leader: number;
  /** The leader, if it beats each other one at p < 0.05, and its whole interval lies above the baseline. */
  best?: number;
  /** For each evaluation: how far it is behind the leader, the two-sided p-value of that, and whether p < 0.05. */
  behind: { difference: number; p: number; significant: boolean }[];
}

export interface Thresholds {
  minSupport: number;
  minGain: number;
  minAccuracy: number;
  minCoverage: number;
  siblings: "together" | "apart";
}

/** Its scores are means over the folds. A call that takes its thresholds passes them over. */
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
