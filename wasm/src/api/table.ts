/** Public types for getting a table in: how it is read, how its columns are set, and what was guessed. */

export type Role = "condition" | "decision" | "id" | "count" | "ignore";
export type ColumnType = "nominal" | "ordinal" | "numeric";
/** Whether a greater or later value is better (a gain) or worse (a cost). */
export type Direction = "gain" | "cost";

export type Decimal = "." | ",";
/** How a column's numbers are written. "points" are labels that carry a number, such as `Agree (4)`. */
export type Notation = "number" | "points" | "date" | "time";

/**
 * Where rules may put thresholds in a column, and where its intervals end. Under "auto", rules get the thresholds that
 * keep rows with different decisions apart, and the intervals end at the entropy cuts.
 */
export type Cuts =
  | { method: "auto" | "entropy" | "discernibility" }
  | { method: "width" | "frequency"; bins: number }
  | { method: "typed"; at: number[] };

export interface ColumnOptions {
  role?: Role;
  type?: ColumnType;
  /** The values from first to last. Makes a text column ordinal. */
  order?: string[];
  /** Makes a text column ordinal. An ordinal decision is a gain unless it is set to be a cost. */
  direction?: Direction;
  weight?: number;
  /** A concept tree over this column's values, as an indented outline. */
  tree?: string;
  /** Whether the dots in a decision such as `1.2` make a tree, in which it lies under `1`. */
  dottedTree?: boolean;
  /** Lets rules use `<=` and `>` on an ordinal column: the default, but in a textbook table. Numeric columns always do. */
  thresholds?: boolean;
  cuts?: Cuts;
  /** Takes words as typed: `Yes` and `yes` stay two values, and `NA` among words is a value. */
  keepSpelling?: boolean;
  /** Whether `Yes` and `yes` are one value. */
  ignoreCase?: boolean;
  /** The marks such as `NA` that are missing cells among this column's words. */
  missingWords?: string[];
  /** The value that an empty cell stands for. With "", it is missing. */
  blank?: string;
  /** For a column that is not nominal and has no `order`. A cell in any other notation is then an error. */
  notation?: Notation;
  /** The unit that the numbers are put in, such as `kg` or `$`; "" for none. */
  unit?: string;
  /** Settles cells such as `1,234`. */
  decimal?: Decimal;
  /** Settles dates such as `01/02/2024`. */
  dayFirst?: boolean;
  /** Texts to read as a missing cell, beside the usual ones. */
  missingValues?: string[];
  /** Turns a decision made of numbers into this many classes of about equal size. */
  bins?: number;
}

/** Overrides for what the reader would guess about a text or file. */
export interface Reading {
  /** A `TextDecoder` label. Default "utf-8". */
  encoding?: string;
  separator?: string;
  header?: boolean;
  /** The name of the workbook's sheet to read. */
  sheet?: string;
  /** Lines, counted from 1, to read as data although they look like a title, a total or weights. */
  keepLines?: number[];
}

/** What to do with missing condition cells. "fill" takes the median of numbers, else the commonest value. */
export type Missing = "value" | "drop" | "fill";

/** How a sheet becomes a study. */
export interface TableOptions {
  /** The decision's name, or `null` for a table with none, whose rows are alternatives. */
  decision?: string | null;
  /** The decision's concept tree: an indented outline, paths, or a leaf-first hierarchy CSV. */
  tree?: string;
  columns?: Record<string, ColumnOptions>;
  /** Columns that name the concepts above the decision, broadest first. `[]` stops the guess. */
  levels?: string[];
  missing?: Missing;
  /** For the columns whose own cells leave it open. */
  decimal?: Decimal;
}

/** A list of strings held as one, so that it crosses to a worker as two plain copies however long it is. */
export interface Texts {
  readonly joined: string;
  readonly ends: Uint32Array;
}

/** Indices into a dictionary, in the narrowest array that holds them. */
export type Codes = Uint8Array | Uint16Array | Uint32Array;

export interface SheetColumn {
  /** Unique in its sheet. */
  readonly name: string;
  /** The cells' texts as typed. Some may be listed twice, or no longer be used by any row. */
  readonly values: Texts;
  readonly codes: Codes;
  /** What the file itself said of the column: its type, order, role, weight or tree. */
  readonly declared?: ColumnOptions;
}

/** A table of text cells, before any meaning is given to them. Never changed in place: edits share columns. */
export interface Sheet {
  readonly columns: readonly SheetColumn[];
  readonly rowCount: number;
}

export type TableSource = string | Uint8Array | Sheet;

export interface OpenOptions extends TableOptions {
  table: TableSource;
  fileName?: string;
  reading?: Reading;
  /** The most workers that one call may use. Results do not depend on it. */
  workers?: number;
  signal?: AbortSignal;
}

/** A change of options that undoes a guess or cures an error. Merge `columns` by name and `reading` by key. */
export interface Fix {
  label: string;
  options: TableOptions & { reading?: Reading };
}

export interface Note {
  code: string;
  message: string;
  fixes?: Fix[];
}

export interface ReadResult {
  sheet: Sheet;
  notes: Note[];
}

export interface Guess {
  /** The given options, with all that was guessed filled in. A table opened with them has nothing guessed. */
  options: TableOptions;
  notes: Note[];
  /** The rows of the sheet that have no decision. */
  newCaseRows: Uint32Array;
}

/** How a column's numbers are read and written, by `readNumber` and `writeNumber`. */
export interface NumberFormat {
  notation: Notation;
  decimal: Decimal;
  unit: string;
  dayFirst?: boolean;
  /** A cell whose style `writeNumber` follows. */
  example: string;
  /** The least and greatest number that is no limit. A limit such as `<5` lies beyond them. */
  measured?: [number, number];
}

export interface Column {
  name: string;
  role: Role;
  type: ColumnType;
  direction?: Direction;
  weight: number;
}

/** A column with all that was settled about it. */
export interface ColumnDetail extends Column {
  /** Distinct values in their order, the missing one aside. Empty when there are more than 1,000. */
  values: string[];
  valueCount: number;
  missingCount: number;
  /** The least and greatest value of a column of numbers, dates (in days since 1970) or times (in minutes). */
  range?: [number, number];
  /** Set for a column that is read as numbers, dates or times. */
  format?: NumberFormat;
  thresholds: boolean;
  cuts: Cuts;
  /** The concepts of the column's tree, if it has one. */
  concepts?: Concept[];
}

/** A node of a concept tree or lattice. In a list of them, the root ANY is first and parents precede children. */
export interface Concept {
  /** Unique; results use it. For a concept that labels rows, this is the decision as the table spells it. */
  name: string;
  /** The name without its path, as an outline shows it. */
  label: string;
  /** Indices into the same list. */
  parents: number[];
  /** The sum of the counts of the rows under it. */
  count: number;
  /** Whether some row has exactly this concept as its value. */
  labelsRows: boolean;
  /** False for a value that the given tree lacks, which therefore sits under ANY. */
  placed: boolean;
}

/** A case to decide, by column name. A column left out matches every row; `?` or "" is a missing cell. */
export type Case = Record<string, string | number>;
