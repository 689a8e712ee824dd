/** One formula for row 2 of a sheet laid out as the table is. Text is compared by EXACT, which has no wildcards. */

import { RoughcutError } from "../../api/error";
import { formatCount } from "../../wording/format";
import { columnLetters } from "../xlsx";
import {
  type BoundsProgram,
  chunks,
  commentLines,
  type Input,
  type ListProgram,
  type NumberTest,
  type Program,
  premiseCode,
  quoted,
  type Syntax,
  type TextTest,
} from "./program";

const MAX_LENGTH = 8192;
/** Excel allows 255 units in a string, and a character may take two. */
const MAX_STRING = 120;
/** Excel nests 64 functions, and a test takes some of those. */
const MAX_NESTED_RULES = 48;
const DAYS_BEFORE_1970 = 25_569;

const PIECE = new RegExp(`[^\\0-\\x1f]{1,${MAX_STRING}}|.`, "gsu");

function pieces(text: string): string[] {
  return (text.match(PIECE) ?? [""]).map((piece) =>
    piece && piece < " " ? `CHAR(${piece.charCodeAt(0)})` : `"${piece.replaceAll('"', '""')}"`,
  );
}

const string = (text: string): string => pieces(text).join("&");
const cellOf = ({ place }: Input): string => `${columnLetters(place)}2`;
const truth = (value: boolean): string => (value ? "TRUE" : "FALSE");

/** A cell that holds an error is missing, as `?` is. */
function text({ input, texts, not }: TextTest): string {
  const trimmed = texts.map((each) => each.replace(/^ +| +$| (?= )/g, ""));
  const keys = [...new Set(trimmed.map((each) => (input.foldCase ? each.toLowerCase() : each)))];
  const cell = input.foldCase ? `LOWER(TRIM(${cellOf(input)}))` : `TRIM(${cellOf(input)})`;
  const strings = keys.map(string);
  const fitsArray = keys.length > 1 && keys.every((key, at) => strings[at][0] === '"' && !pieces(key)[1]);
  const tests = (fitsArray ? [`{${strings}}`] : strings).map((key) => `EXACT(${cell},${key})`);
  const any = keys.length > 1 ? `OR(${tests})` : tests[0];
  return `IFERROR(${not ? `NOT(${any})` : any},${truth(texts.includes("?") !== not)})`;
}

/** The cell's number on the table's scale, and the test's. Fractions of a day are rounded to less than a second. */
function sides({ input, number }: NumberTest): [cell: string, limit: string] {
  const { kind, unit } = input;
  const bare = unit && unit !== "%" ? `SUBSTITUTE(${cellOf(input)},${string(unit)},"")` : cellOf(input);
  const value = `VALUE(TRIM(${bare}))`;
  if (kind === "date") return [`ROUND(${value},6)`, (number + DAYS_BEFORE_1970).toFixed(6)];
  if (kind === "time") return [`ROUND(1440*${value},4)`, number.toFixed(4)];
  return [value, (unit === "%" ? number / 100 : number).toPrecision(15)];
}

function number(test: NumberTest): string {
  const [cell, limit] = sides(test);
  return `IFERROR(${cell}${test.op === "!=" ? "<>" : test.op}${Number(limit)},${truth(test.missing)})`;
}

const syntax: Syntax = {
  text,
  number,
  join: (word, parts) => `${word.toUpperCase()}(${parts})`,
  always: "TRUE",
  never: "FALSE",
};

/** A run of rules in which none matches ends in an error, which hands on to the next run. */
function list({ rules, otherwise }: ListProgram): string {
  const nested = (run: typeof rules, last: string) =>
    run.reduceRight(
      (rest, { tests, decision }) => `IF(${premiseCode(tests, syntax)}, ${string(decision)}, ${rest})`,
      last,
    );
  const runs = chunks(rules, MAX_NESTED_RULES);
  const last = nested(runs.pop() ?? [], string(otherwise));
  return runs.reduceRight((rest, run) => `IFERROR(${nested(run, "NA()")}, ${rest})`, last);
}

function bounds({ grades, rules, borders }: BoundsProgram): string {
  const best = grades.length - 1;
  const terms = (factor: (rule: (typeof rules)[number]) => number) =>
    rules.flatMap((rule) => (factor(rule) === 0 ? [] : `${factor(rule)}*${premiseCode(rule.tests, syntax)}`));
  const low = `MAX(${[0, ...terms(({ atLeast }) => atLeast)]})`;
  const high = `${best}-MAX(${[0, ...terms(({ atMost }) => best - atMost)]})`;
  const points = `SUM(${[0, ...terms(({ points }) => points)]})`;
  const scored = best > 0 ? `SUMPRODUCT(--(${points}>={${borders}}))` : 0;
  return `CHOOSE(1+MEDIAN(${low}, ${high}, ${scored}), ${grades.map(string)})`;
}

export function excelCode(program: Program<ListProgram | BoundsProgram>): string {
  const label = (input: Input) => `${cellOf(input)} is ${quoted(input.name).slice(1, -1)}`;
  const comment = commentLines(program, { number: "a number", date: "a date", time: "a time" }, label).join(
    " ",
  );
  const body = program.decides === "bounds" ? bounds(program) : list(program);
  // A formula has no comments, but T(N(text)) is empty.
  const formula = [`=T(N(${string(comment)}))&${body}`, `=${body}`].find(
    ({ length }) => length <= MAX_LENGTH,
  );
  if (formula) return formula;
  throw new RoughcutError(
    "not-exportable",
    `This formula would have ${formatCount(body.length + 1)} characters, and Excel allows ${formatCount(MAX_LENGTH)}. Use fewer rules, or export them as SQL, Python or JavaScript.`,
  );
}
