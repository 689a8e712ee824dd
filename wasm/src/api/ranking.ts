/** Options and results of ranking past cases against a new one. */

import * as v from "valibot";
import { byName, count, flag, type Given, names, number, oneOf } from "./options";

export const aggregates = ["choquet", "sugeno", "average", "owa", "topsis"] as const;
export type Aggregate = (typeof aggregates)[number];

export const capacity = v.array(
  v.strictObject({ attributes: names, value: v.number("a number") }, "a list of { attributes, value }"),
);
/** A measure typed by hand. All conditions together are 1; any other set not listed is as its best listed subset. */
export type Capacity = v.InferInput<typeof capacity>;

export const weights = v.optional(
  v.union(
    [v.literal("shapley"), byName(number(0, 1e15))],
    'numbers of 0 or more by column name, or "shapley"',
  ),
);
/** Weights by column name, in place of the columns' own; or the Shapley values of μ. */
export type Weights = NonNullable<v.InferInput<typeof weights>>;

const measures = oneOf(["dependency", "information", "precision", "relevance"]);

export const measureEntries = {
  /**
   * What μ is built on: γ, mutual information, variable-precision γ, each column's own relevance (an additive
   * measure), or typed values.
   */
  measure: v.optional(
    v.union([measures, capacity], `${measures.message}, or a list of { attributes, value }`),
    "dependency",
  ),
  /** For "precision": the share of a block that must agree. */
  precision: v.optional(
    v.custom<number>(
      (value) => typeof value === "number" && value > 0.5 && value <= 1,
      "a number above 0.5, up to 1",
    ),
    0.8,
  ),
};

/** What the five ranking methods share. */
export const rankingEntries = {
  ...measureEntries,
  /** For "owa": 0 scores a row by its worst degree, 1 by its best. */
  orness: v.optional(number(0, 1), 0.3),
  /**
   * "plain" follows the column's type; "learned" sets values apart by how their classes differ; "raw" is plain with
   * numbers left in their units; "tree" is plain with path length in a column's tree.
   */
  distances: v.optional(oneOf(["plain", "learned", "raw", "tree"]), "plain"),
  /**
   * How many of the best rows vote, along with all rows tied with the last of them. A row's weight falls with its
   * score, from 1 for the best voter to 1 / `voters` for the last.
   */
  voters: v.optional(count(1), 1),
  /** Fits the measure, the distances and the vote to the table, in place of those three. See `isFitted`. */
  tune: v.optional(flag),
  /** For "average" and "topsis". */
  weights,
};

export const rankEntries = { ...rankingEntries, aggregate: v.optional(oneOf(aggregates), "choquet") };

/** For a call that ranks the rows against one case. */
export const caseEntries = {
  ...rankEntries,
  /** How many of the best rows to list. */
  top: v.optional(count(0), Infinity),
  /** Learns from all the rows but this one, and ranks only those, so that a past row can be the case. */
  without: v.optional(count(0)),
};

export type MeasureOptions = Given<typeof measureEntries>;
export type RankSettings = Given<typeof rankEntries>;

export type RankOptions = Given<typeof caseEntries>;

/**
 * Whether the ranking is fitted to a table. Unless `tune` says, it is, but for a textbook table and for settings that
 * name one of the things that the fit would pick.
 */
export function isFitted(settings: RankSettings, table: { textbook: boolean }): boolean {
  const { tune, measure, distances, voters } = settings;
  return tune ?? (!table.textbook && (measure ?? distances ?? voters) === undefined);
}

/** What a measure is built on. "weights" is the one that the average, OWA or TOPSIS amounts to. */
export type MeasureName = v.InferOutput<typeof measures> | "typed" | "fitted" | "weights";

/** Which measure a result describes. */
export interface MeasureFacts {
  measure: MeasureName;
  /** Whether a set is worth the sum of its conditions, so that none interact. */
  additive: boolean;
}

/** What fitting came to: the fitted measure with learned distances, or the paper's method where that did better. */
export interface Tuning {
  /** Of no account for the aggregates that use no measure. */
  measure: "fitted" | "dependency";
  distances: "plain" | "learned";
  /** About how many distinct rows vote. */
  voters: number;
  /** The share of trial rows that the others decided rightly. The fit has seen them, so it runs high. */
  accuracy: number;
  /** Where all rows vote, each weighs exp(−sharpness · (1 − score)), and the vote is raised to `contrast`. Else 0. */
  sharpness: number;
  contrast: number;
}

export interface RankedCase {
  /** Counts from 0 among the rows with a decision. */
  row: number;
  /** The id column's text, or else the row's number from 1. */
  id: string;
  score: number;
  decision: string;
  meanDegree: number;
  /** From 1. Rows tied on score and mean degree share a place. */
  place: number;
  count: number;
}

export interface Ranking {
  /** When the vote is tied, the tied decision that is commonest in the table. */
  decision: string;
  /** Every decision of a tied vote; empty when there is one winner. */
  tied: string[];
  /** Best first. */
  cases: RankedCase[];
  /**
   * The voting rows' decisions, likeliest first, with the sums of their counts and of their weights, and for the first
   * four their best row. `classify` gives the probabilities.
   */
  votes: {
    decision: string;
    count: number;
    weight: number;
    best?: Pick<RankedCase, "row" | "id" | "score">;
  }[];
  /** When the voters, or the rows with the best score, disagree: what they share and what stays open. */
  shared?: { concept: string; open: string[] };
  tuning?: Tuning;
}

/** One row's score, step by step. */
export interface ScoreExplanation {
  score: number;
  /** One step per condition, by rising degree. `measure` is μ of this condition and all later ones. */
  steps: {
    attribute: string;
    rowValue: string;
    /** Absent when the case leaves the column out. */
    caseValue?: string;
    distance: number;
    /** In an ordered column, the distance is the difference of the case's and the row's position, over `scale`. */
    positions?: [number, number];
    scale?: number;
    degree: number;
    measure: number;
    /**
     * The degree times the fall in `measure` to the next step. These add up to the score, but for "topsis". For
     * "sugeno" it is the lesser of `degree` and `measure`, and the greatest is the score.
     */
    term: number;
  }[];
}
