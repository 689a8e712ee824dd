/** Options and results for ordered tables: a graded decision, and conditions that are gains or costs. */

import * as v from "valibot";
import { type Given, number } from "./options";
import { votingEntries } from "./voting";

const epsilon = number(0, 1);

export const toleranceEntries = {
  /** The share of the rows outside a union that may contradict a row of its lower approximation. */
  epsilon: v.optional(epsilon, 0),
};
export type Tolerance = Given<typeof toleranceEntries>;

/** The settings of the "at least" and "at most" rules. */
export const dominanceEntries = {
  /** The share of the rows outside its union that a rule may match. Unless given, it is chosen inside the table. */
  epsilon: v.optional(epsilon),
  minSupport: votingEntries.minSupport,
  effort: votingEntries.effort,
};

/** How "at least" and "at most" rules grade a case. A rule's points are its `strength`. */
export interface Grading {
  /** As given, or as chosen. */
  epsilon: number;
  minSupport: number;
  /** The grades that have rows, from worst to best, and the least score of each but the worst. */
  grades: string[];
  borders: number[];
}

/** All the grades from one up (`>=`) or down (`<=`). */
export interface Union {
  op: ">=" | "<=";
  decision: string;
}

/** The sizes of a union and of its two approximations, as sums of counts. */
export interface UnionSizes extends Union {
  size: number;
  lower: number;
  upper: number;
}

export interface Dominance {
  /** The share of the rows that are in the lower approximation of every union that holds them. */
  quality: number;
  /** "At least" from the best grade down, then "at most" from the worst grade up. */
  unions: UnionSizes[];
}

export interface UnionRows {
  lower: number[];
  /** In the upper approximation, but not in the lower. */
  boundary: number[];
}

export interface Contradictions {
  /** The pairs of rows of which one is at least as good on everything, and yet is graded lower. */
  pairCount: number;
  /** The sum of the counts of the rows that are in such a pair. */
  involved: number;
  /** Equal rows, and the pairs that go when they are removed after those before them. The worst come first. */
  removals: { rows: number[]; pairs: number }[];
  /** The pairs of the first removal, then of the second, and so on. One row stands for all that equal it. */
  pairs: { better: number; worse: number }[];
}

/** A row is in both of its own cones. */
export interface Cones {
  dominating: number[];
  dominated: number[];
}

/** A condition as the analyses read it. */
export interface ColumnValues {
  /** The distinct values in their order, and each one's number or place. A nominal column has no numbers. */
  values: string[];
  numbers: Float64Array;
  /** Each row's index in `values`. That of a missing cell is `values.length`. */
  codes: Uint32Array;
}
