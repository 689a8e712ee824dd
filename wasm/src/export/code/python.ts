/** A Python module with one function, `decide`. */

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

const TIDY = `def tidy(cell):
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    if cell is None or isinstance(cell, float) and math.isnan(cell):
        return ""
    return unicodedata.normalize("NFC", " ".join(re.sub("${INVISIBLE.source}", "", str(cell)).split()))`;

const READERS = {
  text: `def text(cell, values=()):
    cell = tidy(cell)
    return "?" if cell not in values and re.match(r"${MISSING_MARKS}", cell, re.I) else cell`,
  lower: String.raw`def lower(cell):
    return re.sub(r"(?<=[^\W\d_]{2})\.$", "", tidy(cell)).lower()`,
  number: `def number(cell, marks=()):
    cell = text(cell)
    return math.nan if cell in ("", "?", *marks) else float(cell)`,
  date: `def date(cell, marks=()):
    cell = text(cell)
    if cell in ("", "?", *marks):
        return math.nan
    moment = datetime.datetime.fromisoformat(cell)
    return moment.replace(tzinfo=moment.tzinfo or datetime.timezone.utc).timestamp()`,
};

const ELECT = `def elect(rules, fallback, decisions, commonest):
    rounds = [[(name, vote) for name, vote, met in group if all(met)] for group in (rules, fallback)]
    for misses in (1, 2, 3):
        near = [(name, met) for name, _, met in rules + fallback if min(met.count(False), 3) == misses]
        rounds.append([(name, sum(met) / len(met)) for name, met in near if any(met)])
    for ballots in filter(None, rounds):
        votes = {}
        for name, vote in ballots:
            votes[name] = votes.get(name, 0) + vote
        # A vote for a concept does not oppose one for a concept under it.
        votes = {name: votes[name] for name, under in decisions if name in votes and not votes.keys() & under}
        enough = max(votes.values()) - 1e-12 * sum(votes.values())
        return next(name for name in votes if votes[name] > enough)
    return commonest`;

function body(program: Program, syntax: Syntax): string[] {
  if (program.decides === "firstMatch") {
    return [
      ...program.rules.flatMap(({ tests, decision }) => [
        `if ${premiseCode(tests, syntax)}:`,
        `    return ${quoted(decision)}`,
      ]),
      `return ${quoted(program.otherwise)}`,
    ];
  }
  const table = (name: string, rows: string[]) => [`${name} = [`, ...rows.map((row) => `    (${row}),`), "]"];
  if (program.decides === "bounds") {
    return [
      `grades = ${stringList(program.grades)}`,
      "# At least, at most, points, and whether it matches.",
      ...table("rules", boundsRows(program, syntax)),
      "low, high, points, _ = zip((0, len(grades) - 1, 0, True), *(rule for rule in rules if rule[3]))",
      `scored = sum(sum(points) >= border for border in [${program.borders.join(", ")}])`,
      "return grades[sorted([max(low), min(high), scored])[1]]",
    ];
  }
  return [
    ...voteTables(program, syntax).flatMap(([name, rows]) => table(name, rows)),
    `return elect(rules, fallback, decisions, ${quoted(program.otherwise)})`,
  ];
}

export function pythonCode(program: Program): string {
  const variables = variablesOf(program);
  const syntax: Syntax = {
    text(test) {
      const [name, keys] = [variables.get(test.input), keysOf(test)];
      if (keys.length === 1) return `${name} ${test.not ? "!=" : "=="} ${quoted(keys[0])}`;
      return `${name} ${test.not ? "not in" : "in"} ${stringList(keys)}`;
    },
    number(test) {
      const [name, { limit, other }] = [variables.get(test.input), comparison(test)];
      const plain = `${name} ${test.op === "=" ? "==" : test.op} ${limit}`;
      return other ? `(${plain} ${test.missing ? "or" : "and not"} math.isnan(${name}))` : plain;
    },
    join: (word, parts) => `(${parts.join(` ${word} `)})`,
    always: "True",
    never: "False",
  };
  const readers = readersOf(program);
  const imports = [...(readers.includes("date") ? ["datetime"] : []), "math", "re", "unicodedata"];
  const reads = Array.from(
    variables,
    ([input, name]) => `${name} = ${readCode(input, `case[${quoted(input.name)}]`)}`,
  );
  const opening = [
    ...commentLines(program).map((line) => `# ${line}`),
    "",
    ...imports.map((name) => `import ${name}`),
  ];
  return `${[
    opening.join("\n"),
    ["def decide(case):", ...reads, ...body(program, syntax)].join("\n    "),
    ...(program.decides === "vote" ? [ELECT] : []),
    ...readers.map((name) => READERS[name]),
    TIDY,
  ].join("\n\n\n")}\n`;
}
