/** What an exercise is made of. */

import type { Case, Study } from "roughcut";
import type { Draws } from "./draws";
import type { Table } from "./host";

/** The things that an answer may name. */
export interface Vocabulary {
  /** Such as "row". */
  noun: string;
  /** Each thing's name, and then the other ways to write it. */
  spellings: [name: string, ...others: string[]][];
}

export type Key =
  | { type: "number"; value: number }
  | { type: "set"; value: string[]; of: Vocabulary }
  /** Several sets. Those of "clauses" are joined by "and", and their members by "or". */
  | { type: "sets" | "clauses"; value: string[][]; of: Vocabulary };

export interface Grid {
  head: string[];
  /** Each starts with its heading. */
  rows: string[][];
}

export interface Step {
  label: string;
  key: Key;
  /** Shown after a wrong answer. It gives the method, and not the key. */
  hint: string;
  /** How the key is reached, for the worked solution. */
  working: (string | Grid)[];
}

export interface Question {
  /** The paragraphs that set the task. */
  task: string[];
  steps: Step[];
  /** A case to show under the table's rows. */
  newCase?: Case;
  /** Figures to show under the table. */
  given?: Grid;
  showsTree?: boolean;
  /** False when a step is too easy to teach anything. Only a teacher's own table may be set like that. */
  worthSolving: boolean;
}

export interface Kind {
  title: string;
  /** Whether it orders or subtracts values. Otherwise they are only equal or not. */
  usesOrder?: boolean;
  /** Whether its table has no decision, and holds alternatives. */
  ranksRows?: boolean;
  table(draws: Draws): Table;
  /** Draws a question on a table, and has the engine answer it. A text says why there is none, and the cure. */
  pose(study: Study, draws: Draws): Promise<Question | string>;
}
