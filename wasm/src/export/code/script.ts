/** What the writers of Python and JavaScript share: a variable for each input, and a function that reads its cell. */

import { isMissingNumber } from "../../sheet/numbers";
import { tidy } from "../../sheet/words";
import {
  type BoundsProgram,
  dateOf,
  type Input,
  type NumberTest,
  type Program,
  premiseCode,
  quoted,
  type Syntax,
  type TextTest,
  testCode,
  type VoteProgram,
} from "./program";

export const stringList = (texts: string[]): string => `[${texts.map(quoted).join(", ")}]`;

/** As the scripts' `lower` does it. */
function spelling({ foldCase }: Input, text: string): string {
  const tidied = tidy(text);
  return foldCase ? tidied.replace(/(?<=\p{L}{2})\.$/u, "").toLowerCase() : tidied;
}

function wordsOf(input: Input): string[] {
  return input.words.map((word) => spelling(input, word));
}

/** The test's texts as the scripts' `text` gives them: `?` stands for every usual mark of a missing cell. */
export function keysOf({ input, texts }: TextTest): string[] {
  const keys = texts.map((text) => spelling(input, text));
  return [
    ...new Set(keys.map((key) => (key && isMissingNumber(key) && !wordsOf(input).includes(key) ? "?" : key))),
  ];
}

/** `in_age` for `Age`. The prefix keeps it apart from every keyword. */
export function variablesOf({ inputs }: Program): Map<Input, string> {
  const taken = new Set<string>();
  return new Map(
    inputs.map((input) => {
      const words = input.name.toLowerCase().match(/[a-z\d]+/g) ?? [input.place + 1];
      let name = `in_${words.join("_").slice(0, 30)}`;
      while (taken.has(name)) name += "_";
      taken.add(name);
      return [input, name];
    }),
  );
}

/** The call that reads an input. `cell` is the code that fetches it. */
export function readCode(input: Input, cell: string): string {
  const reader = input.kind === "time" ? "number" : input.kind;
  const words = input.words.length > 0 ? `, ${stringList(wordsOf(input))}` : "";
  return `${reader}(${input.foldCase ? `lower(${cell})` : cell}${words})`;
}

/** The names of the readers that a program calls. */
export function readersOf({ inputs }: Program): ("lower" | "text" | "number" | "date")[] {
  const used = {
    text: true,
    lower: inputs.some(({ foldCase }) => foldCase),
    number: inputs.some(({ kind }) => kind !== "text"),
    date: inputs.some(({ kind }) => kind === "date"),
  };
  return (["text", "lower", "number", "date"] as const).filter((name) => used[name]);
}

/** A missing number is NaN, which meets `!=` alone. `other` says whether the test wants it otherwise. */
export function comparison(test: NumberTest): { limit: string; other: boolean } {
  return {
    limit: test.input.kind === "date" ? `date(${quoted(dateOf(test))})` : String(test.number),
    other: test.missing !== (test.op === "!="),
  };
}

/** A row for each rule: at least, at most, points, and whether it matches. */
export function boundsRows(program: BoundsProgram, syntax: Syntax): string[] {
  return program.rules.map((rule) =>
    [rule.atLeast, rule.atMost, rule.points, premiseCode(rule.tests, syntax)].join(", "),
  );
}

/** The tables that the scripts' `elect` takes. */
export function voteTables(program: VoteProgram, syntax: Syntax): [name: string, rows: string[]][] {
  const row = ({ decision, vote, tests }: VoteProgram["rules"][number]) =>
    `${quoted(decision)}, ${vote}, [${tests.map((test) => testCode(test, syntax)).join(", ")}]`;
  return [
    ["rules", program.rules.map(row)],
    ["fallback", program.fallback.map(row)],
    ["decisions", program.decisions.map(([name, under]) => `${quoted(name)}, ${stringList(under)}`)],
  ];
}
