/** A model as every language's writer takes it. All that the table knew of its cells is settled in the tests. */

import { writeDate } from "../../sheet/dates";

export interface Input {
  name: string;
  /** Its place among the table's columns, from 0. */
  place: number;
  kind: "text" | "number" | "date" | "time";
  unit: string;
  foldCase: boolean;
  /** In text, the values that look like a usual mark for a missing cell. Elsewhere, the column's own such marks. */
  words: string[];
}

/** The cell is one of the texts, or with `not`, none of them. "" stands for an empty cell. */
export interface TextTest {
  input: Input;
  texts: string[];
  not: boolean;
}

/** A date counts days since 1970, and a time minutes. `missing` is the outcome for a cell with no number. */
export interface NumberTest {
  input: Input;
  op: "=" | "!=" | "<=" | ">" | ">=" | "<";
  number: number;
  missing: boolean;
}

export type Test = TextTest | NumberTest | { join: "and" | "or"; tests: Test[] };

export interface Clause {
  tests: Test[];
  decision: string;
}

export interface ListProgram {
  decides: "firstMatch";
  rules: Clause[];
  otherwise: string;
}

/** The grade is the median of the tightest lower bound, the tightest upper bound, and the borders that the points reach. */
export interface BoundsProgram {
  decides: "bounds";
  /** From worst to best. A rule's bounds are places in it. */
  grades: string[];
  rules: { tests: Test[]; atLeast: number; atMost: number; points: number }[];
  borders: number[];
}

export interface VoteProgram {
  decides: "vote";
  rules: (Clause & { vote: number })[];
  fallback: (Clause & { vote: number })[];
  /** The rules' decisions in the order that breaks a tie, each with those of them that lie under it. */
  decisions: [name: string, under: string[]][];
  otherwise: string;
}

export type Program<Kind = ListProgram | BoundsProgram | VoteProgram> = Kind & {
  inputs: Input[];
  /** Sentences for the opening comment. They hold no text of the user's. */
  notes: string[];
};

/** What a language needs to write any test. */
export interface Syntax {
  text(test: TextTest): string;
  number(test: NumberTest): string;
  /** Of two tests or more. What it gives must be safe inside another. */
  join(word: "and" | "or", parts: string[]): string;
  always: string;
  never: string;
}

export function testCode(test: Test, syntax: Syntax): string {
  if (!("join" in test)) return "texts" in test ? syntax.text(test) : syntax.number(test);
  const parts = test.tests.map((each) => testCode(each, syntax));
  if (parts.length > 1) return syntax.join(test.join, parts);
  return parts[0] ?? (test.join === "and" ? syntax.always : syntax.never);
}

/** All of a rule's tests, with no brackets around the whole. */
export function premiseCode(tests: Test[], syntax: Syntax): string {
  const code = testCode({ join: "and", tests }, syntax);
  return tests.length > 1 ? code.replace(/^\((.*)\)$/s, "$1") : code;
}

export function compares({ op, number }: NumberTest, cell: number): boolean {
  if (cell === number) return op.includes("=") && op !== "!=";
  return op === "!=" || op[0] === (cell < number ? "<" : ">");
}

/** The second that parts the same dates as the test's number, as a cell has no less than seconds. */
export function dateOf({ op, number }: NumberTest): string {
  const seconds = Number((number * 86_400).toFixed(3));
  return writeDate((op === "<=" || op === ">" ? Math.floor(seconds) : Math.ceil(seconds)) / 86_400);
}

/** A string for Python and JavaScript alike, which ends no line, comment or script element. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /(?=[\0-\uffff])[\p{C}\p{Zl}\p{Zp}]|(?<=[*<])[/!]|\/(?=\*)/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

const FORMS = {
  text: "text",
  number: "a plain number",
  date: "a date, as 2024-01-31 or 2024-01-31 13:30:00",
  time: "a number of minutes",
};

/** The opening comment's lines: the notes, and the form that each input takes. */
export function commentLines(
  { inputs, notes }: Program,
  forms: Partial<typeof FORMS> = {},
  label = ({ name }: Input) => quoted(name),
): string[] {
  const columns = inputs.filter(({ name }, at) => name !== inputs[at - 1]?.name);
  const form = ({ kind, unit }: Input) => `${forms[kind] ?? FORMS[kind]}${unit && `, in ${quoted(unit)}`}`;
  return [...notes, ...columns.map((input) => `${label(input)}: ${form(input)}.`)];
}
