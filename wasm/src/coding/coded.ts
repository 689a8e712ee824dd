/** A table as the core takes it: numbers only, with the names kept beside them for the way back. */

import type { Numbers } from "../api/attributes";
import type { StudyFacts } from "../api/study";
import type { ColumnType, Concept, Cuts, Direction, Missing, NumberFormat } from "../api/table";
import type { Codes } from "../sheet/sheet";
import type { Texts } from "../sheet/texts";

/** How a column's cells were read, so that a case's cells are read alike. */
export interface CellFormat {
  /** Set when the cells are numbers, dates, times or the points of a scale. */
  numbers?: NumberFormat;
  /** The value that an empty cell stands for. */
  blank?: string;
  /** Whether `YES` may stand for `yes`. */
  foldCase: boolean;
  missingValues: string[];
  /** In a column of words, the cells that are not spelt as their value is, the missing ones included. */
  spellings: string[];
}

export interface CodedCondition {
  name: string;
  type: ColumnType;
  direction: Direction | "none";
  weight: number;
  valueCount: number;
  /**
   * The distinct values, in an order that does not depend on the rows': by rising number or place, or for a
   * nominal column as declared, then by text. The missing value is not listed; its code is `valueCount`.
   * Empty for a column of very many numbers: use `valueText`.
   */
  values: Texts;
  /** Each value's number or place, strictly rising. Empty for a nominal column. */
  numbers: Float64Array;
  /** Whether `numbers` are what the cells say, rather than places in an order, or what a notation stands for. */
  holdsNumbers: boolean;
  /** One for each row with a decision. */
  codes: Codes;
  thresholds: boolean;
  cuts: Cuts;
  /** The column's tree, and each value's index in it. Both are empty when it has none. */
  concepts: Concept[];
  valueConcepts: Uint32Array;
  format: CellFormat;
}

export interface CodedTable {
  conditions: CodedCondition[];
  /** In the order of the given tree; values that no tree orders come by text, never by row. */
  concepts: Concept[];
  /** Each row's index in `concepts`. With no decision, ANY is the only concept. */
  decisions: Uint32Array;
  /** The decision column's name, if there is one. */
  decision?: string;
  /** The count column's name, if there is one. */
  count?: string;
  /** The indices in `concepts` of an ordinal decision's values, from worst to best. Else empty. */
  grades: Uint32Array;
  /** Each row's multiplicity. A row of count 0, as a dropped one is, keeps its number but takes no part. */
  counts: Uint32Array;
  /** These three are as in `StudyFacts`. */
  details: StudyFacts["details"];
  textbook: boolean;
  numbers: Numbers;
  /** The core fills, so that cross-validation learns the fill from training rows alone. */
  missing: Missing;
  /** Each row's id, when there is an id column. */
  ids?: Texts;
  /** The names of the columns that are not conditions. A case may carry them. */
  otherColumns: string[];
}

/** A cell's code for a value that the table lacks, and for a column that the case leaves out. */
export const UNSEEN = -1;
export const LEFT_OUT = -2;

/** Cases, one after another, each with a cell for every condition. */
export interface CodedCases {
  count: number;
  codes: Int32Array;
  /** The cell's number or place; NaN where it has none. */
  numbers: Float64Array;
}

export interface Coding {
  table: CodedTable;
  facts: StudyFacts;
}
