/** Public types for ranking past cases against a new one. */

/** A measure typed by hand. All conditions together are 1; any other set not listed is as its best listed subset. */
export type Capacity = { attributes: string[]; value: number }[];

export const aggregates = ["choquet", "sugeno", "average", "owa", "topsis"] as const;
export type Aggregate = (typeof aggregates)[number];

export interface MeasureOptions {
  /**
   * What μ is built on: γ (default), mutual information, variable-precision γ, each column's own relevance
   * (an additive measure), or typed values.
   */
  measure?: "dependency" | "information" | "precision" | "relevance" | Capacity;
  /** For "precision": the share of a block that must agree, above 0.5 and up to 1. Default 0.8. */
  precision?: number;
}

export interface RankSettings extends MeasureOptions {
  aggregate?: Aggregate;
  /** For "owa": 0 scores a row by its worst degree, 1 by its best. Default 0.3. */
  orness?: number;
  /**
   * "plain" (default) follows the column's type; "learned" sets values apart by how their classes differ;
   * "raw" is plain with numbers left in their units; "tree" is plain with path length in a column's tree.
   */
  distances?: "plain" | "learned" | "raw" | "tree";
  /**
   * How many of the best rows vote, along with all rows level with the last of them. Default 1. A row's weight
   * falls with its score, from 1 for the best voter to 1 / `voters` for the last.
   */
  voters?: number;
  /** Picks `measure`, `distances` and `voters` by validation inside the table. */
  tune?: boolean;
  /** Column weights for "average" and "topsis", in place of the columns' own. */
  weights?: Weights;
}

/** Weights by column name, or the Shapley values of μ. */
export type Weights = Record<string, number> | "shapley";

export interface Tuning {
  /** Of no account for the aggregates that use no measure. */
  measure: "dependency" | "information" | "relevance";
  distances: "plain" | "learned";
  voters: number;
  /** The share of validation rows that this choice decided rightly. */
  accuracy: number;
}

export interface RankedCase {
  /** Counts from 0 among the rows with a decision. */
  row: number;
  /** The id column's text, or else the row's number from 1. */
  id: string;
  score: number;
  decision: string;
  meanDegree: number;
  /** From 1. Rows level on score and mean degree share a place. */
  place: number;
  count: number;
}

export interface Ranking {
  /** When the vote is level, the tied decision that is commonest in the table. */
  decision: string;
  /** Every decision of a level vote; empty when there is one winner. */
  tied: string[];
  /** Best first. */
  cases: RankedCase[];
  /** The voting rows' decisions, strongest first, with the sums of their counts and of their weights. */
  votes: { decision: string; count: number; weight: number }[];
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
    degree: number;
    measure: number;
    /**
     * The degree times the fall in `measure` to the next step. These add up to the score, but for "topsis". For
     * "sugeno" it is the lesser of `degree` and `measure`, and the greatest is the score.
     */
    term: number;
  }[];
}

/** A row scored by the integral of its own values, with no new case. */
export interface Alternative {
  row: number;
  id: string;
  score: number;
  place: number;
  /** For the best 200 rows: as in `ScoreExplanation`, with the row's own numbers as the degrees. */
  steps?: { attribute: string; degree: number; measure: number; term: number }[];
}
