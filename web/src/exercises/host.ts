/** What passes between the main script, which knows the page, and the script of the exercises. */

import type { Sheet, TableOptions } from "roughcut";

export const EXERCISES_SCRIPT = "roughcut-exercises.js";

export type Table = TableOptions & { table: Sheet };

/** A teacher's own table. */
export interface OwnTable {
  source: Table;
  /** The names by which a link gives it, unless it is too large for one. */
  choices(): Promise<Record<string, string | undefined> | undefined>;
}

/** What a page hears each time that Check is pressed. */
export interface ExerciseResult {
  exercise: string;
  seed: string;
  /** Whether every step is right. */
  correct: boolean;
  /** The number of steps that are right. */
  right: number;
  steps: { label: string; answer: string; correct: boolean }[];
  /** Counts from 1 for each seed. */
  attempt: number;
  sawSolution: boolean;
}

export interface Host {
  /** The box to fill. A student's answers last as long as it does. */
  root: Element;
  exercise: string;
  /** Without one, the student types it. */
  seed?: string;
  /** Asks for the teacher's handout: a number of variants, or their seeds. */
  variants?: string;
  own?: OwnTable;
  theme: string;
  /** The exercise has the window to itself. */
  fullPage: boolean;
  read(data: string | Uint8Array, fileName?: string): Promise<OwnTable>;
  /** The ways to hand out an exercise, by their names. */
  snippets(choices: Record<string, string | undefined>): Record<string, string>;
  report(result: ExerciseResult): void;
  signal?: AbortSignal;
}

/** Shows the exercise until the signal aborts. Fails if there is no such exercise, or the table does not suit it. */
export type Show = (host: Host) => Promise<void>;

/** The script's own element carries the engine in, and `show` out. */
export type ExercisesScript = HTMLScriptElement & { engine?: object; show?: Show };
