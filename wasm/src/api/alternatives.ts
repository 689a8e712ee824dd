/** Options and results of ranking a table's own rows, and of the capacities that are fitted to do so. */

import * as v from "valibot";
import { byName, type Given, name, names, number, oneOf } from "./options";
import { aggregates, capacity } from "./ranking";
import type { Direction } from "./table";

const weight = number(0, 1e15);

export const scaleEntries = {
  /**
   * "range" puts each criterion's worst value at 0 and its best at 1. "none" leaves the numbers as they are, and is
   * the default only when all criteria are gains on one evident scale, such as marks out of 20.
   */
  scale: v.optional(oneOf(["range", "none"])),
};

export const weightEntries = {
  /** For "average" and "topsis", in place of the columns' own. Only their ratios count. */
  weights: v.optional(byName(weight, "numbers of 0 or more by column name")),
  /** For "owa": the weight of a row's best value, of its second best, and so on. Equal by default. */
  orderWeights: v.optional(v.array(weight, "a list of numbers")),
};

export const alternativesEntries = {
  ...scaleEntries,
  ...weightEntries,
  /** The integrals use the capacity. "average", "owa" and "topsis" pass it over. */
  aggregate: v.optional(oneOf(aggregates), "choquet"),
};

const rowReference = v.union([name, v.number(), v.object({ row: v.number() })], "a row's id, or { row }");
const pairsOf = <T extends v.GenericSchema>(end: T) =>
  v.optional(v.array(v.strictTuple([end, end], "a pair"), "a list of pairs"), []);

export const preferenceEntries = {
  ...scaleEntries,
  /** Pairs of rows, the better one first. */
  preferences: pairsOf(rowReference),
  /** Pairs of criteria, the one that matters more first. */
  priorities: pairsOf(name),
};

export const fitEntries = {
  ...preferenceEntries,
  /**
   * By how much a better row's score must lead. A criterion's Shapley value must lead by the same share of the scale.
   * By default 5% of the scale, or less where the preferences need it.
   */
  margin: v.optional(number(0, 1e15)),
};

const twoAdditive = v.array(
  v.object({ attributes: names, value: v.number("a number"), mobius: v.number("a number") }, "a number"),
);
/** The two forms of a capacity. */
export const integralEntries = { bySets: { capacity }, byMasses: { capacity: twoAdditive } };

export type ScaleOptions = Given<typeof scaleEntries>;
export type AlternativesOptions = Given<typeof alternativesEntries>;
export type PreferenceOptions = Given<typeof preferenceEntries>;
export type FitOptions = Given<typeof fitEntries>;
/** A row's id, or where ids repeat, `{ row }` with its number from 0. */
export type RowReference = v.InferInput<typeof rowReference>;

/** How the conditions become criteria. */
export interface Criteria extends Required<ScaleOptions> {
  /** The ends of the criteria's common scale, and so of the scores. */
  low: number;
  high: number;
  /** A condition with no direction counts as a gain. */
  directions: Record<string, Direction>;
  /** The conditions that hold neither numbers nor ordered values. They take no part. */
  leftOut: string[];
}

/**
 * A 2-additive capacity: each single criterion and each pair, with its worth and its Möbius mass. A larger set is
 * worth the sum of the masses within it.
 */
export type TwoAdditiveCapacity = v.InferOutput<typeof twoAdditive>;

/** A row scored by its own values. */
export interface Alternative {
  row: number;
  id: string;
  score: number;
  /** From 1. Tied rows share a place. */
  place: number;
  /**
   * The id of the best placed row that is at least as good on every criterion and better on one, or null. Absent far
   * down a very large table, where it was not looked for.
   */
  dominatedBy?: string | null;
  /** For the best 200 rows, but for "topsis": as in `ScoreExplanation`, with the scaled values as the degrees. */
  steps?: { attribute: string; degree: number; measure: number; term: number }[];
}

/** What a capacity says of the criteria. */
export interface LearnedCapacity {
  capacity: TwoAdditiveCapacity;
  /** Each criterion's importance. They sum to 1. */
  shapley: Record<string, number>;
  /** The pairs that interact, strongest first: above 0 they reinforce each other, below 0 they replace each other. */
  interactions: { attributes: [string, string]; value: number }[];
}

export interface CapacityFit extends LearnedCapacity, Required<ScaleOptions> {
  margin: number;
  /** Whether some weighted mean would also put every better side ahead, by however little. */
  weightedMeanFits: boolean;
}

export interface Acceptability {
  /** How many capacities were drawn. */
  samples: number;
  /**
   * The rows that reached one of the first 20 places, likeliest winner first. `shares[0]` is the share of the
   * capacities under which the row came first, `shares[1]` second, and so on.
   */
  alternatives: { row: number; id: string; shares: number[] }[];
}

/** The model of `method: "score"`. */
export interface GradeScore extends LearnedCapacity {
  /**
   * How each condition is put between 0 and 1: by its place from `worst` to `best`, or for a nominal one by its
   * value. A cell that is missing or unknown counts as `missing`.
   */
  scales: Record<
    string,
    ({ worst: number; best: number } | { values: Record<string, number> }) & { missing: number }
  >;
  /** Worst first. A case takes the last grade whose `above` its score exceeds. The first is -Infinity. */
  borders: { grade: string; above: number }[];
}
