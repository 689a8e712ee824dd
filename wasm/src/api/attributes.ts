/** Public types for what the conditions can tell apart, and how much each matters. */

export interface Approximation {
  concept: string;
  /** Rows surely under the concept, and rows that may be. All others are outside. */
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
  /** The block's value on each chosen attribute. */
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
  dependency: number;
}

/** For each pair of rows with different decisions, the attributes that tell them apart. */
export interface Discernibility {
  pairs: { rows: [number, number]; attributes: string[] }[];
}

export interface Reducts {
  core: string[];
  /** Shortest first; each in column order. */
  reducts: string[][];
  /** Whether these are all the reducts. */
  complete: boolean;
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
