/** One CASE expression in standard SQL. It never negates a test, so a NULL can only fail one. */

import {
  type BoundsProgram,
  chunks,
  commentLines,
  compares,
  dateOf,
  type Input,
  type ListProgram,
  type NumberTest,
  type Program,
  premiseCode,
  type Syntax,
  type TextTest,
} from "./program";

/** SQLite joins at most 500 selects. */
const MAX_UNION = 400;

const LOOSE_TYPES =
  "+ 0 reads a number that is stored as text, and CAST keeps a mark such as ? from counting as 0.";

const string = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const column = ({ name }: Input): string => `"${name.replaceAll('"', '""')}"`;

/** SQLite's LOWER knows only ASCII, so other letters are listed in each usual case. */
function lowered(text: string): string[] {
  const [lower, upper] = [text.toLowerCase(), text.toUpperCase()];
  const cases = [text, lower, lower.replace(/^./u, (first) => first.toUpperCase()), upper];
  return cases
    .filter((each) => each.toLowerCase() === lower)
    .map((each) => each.replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
}

function text({ input, texts, not }: TextTest): string {
  const trimmed = texts.map((each) => each.replace(/^ +| +$/g, ""));
  const keys = [...new Set(input.foldCase ? trimmed.flatMap(lowered) : trimmed)].map(string);
  let cell = `TRIM(${column(input)})`;
  if (input.foldCase) cell = `LOWER(${cell})`;
  if (texts.includes("") !== not) cell = `COALESCE(${cell}, '')`;
  if (keys.length === 1) return `${cell} ${not ? "<>" : "="} ${keys[0]}`;
  return `${cell} ${not ? "NOT IN" : "IN"} (${keys.join(", ")})`;
}

/** Text sorts "13:30" before "13:30:00", so a border that includes its own second is written in full. */
function dateTest(test: NumberTest, cell: string): string {
  const short = dateOf(test);
  const full = string(short + " 00:00:00".slice(short.length - 10));
  const { op } = test;
  if (op === "=" || op === "!=")
    return `${cell} ${op === "=" ? "" : "NOT "}BETWEEN ${string(short)} AND ${full}`;
  return `${cell} ${op} ${op === "<=" || op === ">" ? full : string(short)}`;
}

/** A database with loose types may hold numbers as text, and reads a mark such as `?` as 0. */
function number(test: NumberTest): string {
  const { input, op, missing } = test;
  const cell = column(input);
  const isDate = input.kind === "date";
  const plain = isDate ? dateTest(test, cell) : `${cell} + 0 ${op === "!=" ? "<>" : op} ${test.number}`;
  const known = isDate
    ? `${missing ? "NOT " : ""}BETWEEN '0001-01-01' AND '9999-12-31'`
    : `${missing ? "<>" : "="} CAST(${cell} AS DOUBLE PRECISION)`;
  const guard = isDate || compares(test, 0) !== missing ? [`${cell} ${known}`] : [];
  return missing ? `(${[plain, `${cell} IS NULL`, ...guard].join(" OR ")})` : [plain, ...guard].join(" AND ");
}

const syntax: Syntax = {
  text,
  number,
  join: (word, parts) => `(${parts.join(` ${word.toUpperCase()} `)})`,
  always: "1 = 1",
  never: "1 = 0",
};

function list({ rules, otherwise }: ListProgram): string[] {
  return [
    ...(rules.length > 0 ? rules : [{ tests: [], decision: otherwise }]).map(
      ({ tests, decision }) => `WHEN ${premiseCode(tests, syntax)}\n    THEN ${string(decision)}`,
    ),
    `ELSE ${string(otherwise)}`,
  ];
}

function bounds({ grades, rules, borders }: BoundsProgram): string[] {
  const start = `SELECT 0 AS at_least, ${grades.length - 1} AS at_most, 0 AS points`;
  const selects = rules.map(
    ({ tests, atLeast, atMost, points }) =>
      `\n      UNION ALL SELECT ${atLeast}, ${atMost}, ${points} WHERE ${premiseCode(tests, syntax)}`,
  );
  const [first = [], ...rest] = chunks(selects, MAX_UNION);
  const more = rest.map((part) => `\n      UNION ALL SELECT * FROM (${start}${part.join("")}) AS more`);
  const reached = borders.map((border) => `CASE WHEN SUM(points) >= ${border} THEN 1 ELSE 0 END`);
  return [
    "(SELECT CASE WHEN (scored - low) * (scored - high) <= 0 THEN scored",
    "  WHEN (low - scored) * (low - high) <= 0 THEN low ELSE high END",
    "FROM (SELECT MAX(at_least) AS low, MIN(at_most) AS high,",
    `  ${reached.join(" + ") || 0} AS scored`,
    `  FROM (${start}${[...first, ...more].join("")}`,
    "  ) AS matched) AS bounds)",
    ...grades.map((grade, place) => `WHEN ${place} THEN ${string(grade)}`),
  ];
}

export function sqlCode(program: Program<ListProgram | BoundsProgram>): string {
  const hasNumbers = program.inputs.some(({ kind }) => kind === "number" || kind === "time");
  const lines = [...commentLines(program), ...(hasNumbers ? [LOOSE_TYPES] : [])];
  const comment = `/* ${lines.join("\n     ")} */`;
  const body = program.decides === "bounds" ? bounds(program) : list(program);
  return `${["CASE", comment, ...body].join("\n  ")}\nEND\n`;
}
