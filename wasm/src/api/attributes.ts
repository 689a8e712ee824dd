/** Public types for what the conditions can tell apart, and how much each matters. */

import type { ColumnDetail } from "./table";

/** How blocks, approximations, γ, reducts and the matrix compare numbers: by the interval they lie in, or as they are. */
export const numberModes = ["intervals", "raw"] as const;
export type Numbers = (typeof numberModes)[number];

export interface NumbersOption {
  /** By default, `study.numbers`. */
  numbers?: Numbers;
}

/** The value of every number of a column that has no cut. */
export const WHOLE_RANGE = "any";
export const MAX_MATRIX_ROWS = 200;

/** Whether a column's values can stand for intervals: a numeric one's can, and an ordinal one's once it has cuts. */
export function hasIntervals({
  type,
  thresholds,
  cuts,
}: Pick<ColumnDetail, "type" | "thresholds" | "cuts">): boolean {
  return type === "numeric" || (thresholds && cuts.method !== "auto");
}

/** What one condition says about the decision on its own. */
export interface Association {
  attribute: string;
  /** The share of the uncertainty about the decision that it removes; 0 when that is no more than chance would give. */
  share: number;
  /** For a column that has them, its intervals, rising. */
  intervals?: string[];
}

export interface Approximation {
  concept: string;
  /** Rows surely under the concept, and rows that may be. All others that take part are outside. */
  lower: number[];
  boundary: number[];
  /** Sums of counts. */
  lowerCount: number;
  boundaryCount: number;
  outsideCount: number;
  /** Lower over upper. */
  accuracy: number;
}

export interface Block {
  /** The block's value on each chosen attribute. An interval reads `≤ 5`, `> 5 and ≤ 8`, `> 8` or `any`. */
  values: string[];
  rows: number[];
  decisions: { decision: string; count: number }[];
}

export interface Blocks {
  /** The largest first, up to `limit` (1,000 by default). */
  blocks: Block[];
  blockCount: number;
  /** The sum of the counts of the rows in blocks with one decision. */
  positiveRegion: number;
  /** How many of those rows are alone in their block, so that no other row bears them out. */
  singletons: number;
  dependency: number;
}

/** For each pair of rows with different decisions, the attributes that tell them apart. */
export interface Discernibility {
  pairs: {
    rows: [number, number];
    attributes: string[];
    /** Set when both rows are outside the positive region. No reduct needs to tell such rows apart. */
    inConflict?: true;
  }[];
}

export interface Reducts {
  core: string[];
  /** Shortest first; each in column order. */
  reducts: string[][];
  /** Whether these are all the reducts. */
  complete: boolean;
  /** For each condition, the share of the reducts that hold it. */
  frequency: Record<string, number>;
  /** When the list is not complete, `frequency` is estimated from this many random reducts. Else 0. */
  sampled: number;
}

export interface Reduct {
  attributes: string[];
  /** For "smallest": false when the work budget ended the search before it was proved smallest. */
  exact: boolean;
}

export interface Importance {
  shapley: Record<string, number>;
  /** False when the values are sampled. */
  exact: boolean;
  /** The standard error of each value; 0 when exact. */
  error: Record<string, number>;
  /**
   * The Shapley interaction of each pair, with its standard error: positive when the two complement each other.
   * Of more than 100 conditions, only the pairs among the 100 most important.
   */
  interactions: { attributes: [string, string]; value: number; error: number }[];
  /** μ and its Möbius value for every set of conditions; empty when there are more than 10 conditions. */
  subsets: { attributes: string[]; measure: number; mobius: number }[];
}
