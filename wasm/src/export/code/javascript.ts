/** An ES module with one export, `decide`. */

import { MISSING_MARKS } from "../../sheet/numbers";
import { INVISIBLE } from "../../sheet/words";
import { commentLines, type Program, premiseCode, quoted, type Syntax } from "./program";
import {
  boundsRows,
  comparison,
  keysOf,
  readCode,
  readersOf,
  stringList,
  variablesOf,
  voteTables,
} from "./script";

const TIDY = String.raw`function cellOf(row, name) {
  if (row[name] === undefined) throw new Error("The case has no column " + name);
  return row[name] instanceof Date ? row[name].toISOString() : row[name];
}

function tidy(cell) {
  return String(cell ?? "").replace(${INVISIBLE}, "").replace(/\s+/g, " ").trim().normalize();
}`;

const READERS = {
  text: `function text(cell, values = []) {
  cell = tidy(cell);
  return !values.includes(cell) && /${MISSING_MARKS}/i.test(cell) ? "?" : cell;
}`,
  lower: String.raw`function lower(cell) {
  return tidy(cell).replace(/(?<=\p{L}{2})\.$/u, "").toLowerCase();
}`,
  number: `function number(cell, marks = [], read = Number) {
  cell = text(cell);
  if (["", "?", ...marks].includes(cell)) return NaN;
  if (Number.isNaN(read(cell))) throw new Error("Not in the form that its column takes: " + cell);
  return read(cell);
}`,
  date: String.raw`function date(cell, marks) {
  const inUtc = (iso) => iso.replace(/ (.*:\d\d)$|T([\d:]*)$/, "T$1$2Z");
  return number(cell, marks, (iso) => (/^\d{4}-/.test(iso) ? Date.parse(inUtc(iso)) : NaN));
}`,
};

const ELECT = `function elect(rules, fallback, decisions, commonest) {
  const rounds = [[], [], [], [], []];
  [...rules, ...fallback].forEach(([name, vote, met], at) => {
    const held = met.filter(Boolean).length;
    if (held === met.length) rounds[at < rules.length ? 0 : 1].push([name, vote]);
    else if (held > 0) rounds[1 + Math.min(met.length - held, 3)].push([name, held / met.length]);
  });
  const votes = new Map();
  for (const [name, vote] of rounds.find((ballots) => ballots.length > 0) ?? []) {
    votes.set(name, (votes.get(name) ?? 0) + vote);
  }
  // A vote for a concept does not oppose one for a concept under it.
  const standing = decisions.filter(([name, under]) => votes.has(name) && !under.some((other) => votes.has(other)));
  const sums = standing.map(([name]) => votes.get(name));
  const enough = Math.max(...sums) - 1e-12 * sums.reduce((total, sum) => total + sum, 0);
  return standing.find(([name]) => votes.get(name) > enough)?.[0] ?? commonest;
}`;

function body(program: Program, syntax: Syntax): string[] {
  if (program.decides === "firstMatch") {
    return [
      ...program.rules.map(
        ({ tests, decision }) => `if (${premiseCode(tests, syntax)}) return ${quoted(decision)};`,
      ),
      `return ${quoted(program.otherwise)};`,
    ];
  }
  const table = (name: string, rows: string[]) => [
    `const ${name} = [`,
    ...rows.map((row) => `  [${row}],`),
    "];",
  ];
  if (program.decides === "bounds") {
    return [
      `const grades = ${stringList(program.grades)};`,
      "// At least, at most, points, and whether it matches.",
      ...table("rules", boundsRows(program, syntax)),
      "let [low, high, sum] = [0, grades.length - 1, 0];",
      "for (const [atLeast, atMost, points, matches] of rules) {",
      "  if (matches) [low, high, sum] = [Math.max(low, atLeast), Math.min(high, atMost), sum + points];",
      "}",
      `const scored = [${program.borders.join(", ")}].filter((border) => sum >= border).length;`,
      "return grades[[low, high, scored].sort((a, b) => a - b)[1]];",
    ];
  }
  return [
    ...voteTables(program, syntax).flatMap(([name, rows]) => table(name, rows)),
    `return elect(rules, fallback, decisions, ${quoted(program.otherwise)});`,
  ];
}

export function javascriptCode(program: Program): string {
  const variables = variablesOf(program);
  const syntax: Syntax = {
    text(test) {
      const [name, keys] = [variables.get(test.input), keysOf(test)];
      if (keys.length === 1) return `${name} ${test.not ? "!==" : "==="} ${quoted(keys[0])}`;
      return `${test.not ? "!" : ""}${stringList(keys)}.includes(${name})`;
    },
    number(test) {
      const [name, { limit, other }] = [variables.get(test.input), comparison(test)];
      const plain = `${name} ${test.op.replace(/^(!?)=$/, (_, not) => (not ? "!==" : "==="))} ${limit}`;
      return other ? `(${plain} ${test.missing ? "|| " : "&& !"}Number.isNaN(${name}))` : plain;
    },
    join: (word, parts) => `(${parts.join(word === "and" ? " && " : " || ")})`,
    always: "true",
    never: "false",
  };
  const reads = Array.from(
    variables,
    ([input, name]) => `const ${name} = ${readCode(input, `cellOf(row, ${quoted(input.name)})`)};`,
  );
  return `${[
    commentLines(program)
      .map((line) => `// ${line}`)
      .join("\n"),
    `${["export function decide(row) {", ...reads, ...body(program, syntax)].join("\n  ")}\n}`,
    ...(program.decides === "vote" ? [ELECT] : []),
    ...readersOf(program).map((name) => READERS[name]),
    TIDY,
  ].join("\n\n")}\n`;
}
