/** Settles whether the mark in cells such as `1,234` is decimal, or groups thousands. */

import type { Decimal, Note } from "../api/table";
import { columnFix } from "../coding/options";
import { digitsOf, entryText, type Profile } from "../coding/profile";
import { parseNumber } from "../sheet/numbers";
import { quote } from "../sheet/words";

export interface DecimalHints {
  /** The caller's choice for the table. */
  given?: Decimal;
  /** The mark that the table's columns agree on. */
  usual?: Decimal;
}

function soleMark(marks: Set<Decimal>): Decimal | undefined {
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** The decimal mark of the table's columns of numbers, if they agree on one. */
export function tableDecimal(profiles: readonly Profile[]): Decimal | undefined {
  return soleMark(new Set(profiles.flatMap(({ marks }) => [...marks])));
}

/** The largest size of a number that is written with no mark. */
function largestBare({ column, numbers, words, doubtful }: Profile): number {
  const others = numbers.slice();
  for (const entry of words) others[entry] = parseNumber(digitsOf(entryText(column, entry)));
  for (const entry of doubtful) others[entry] = 0;
  return others.reduce((most, number) => Math.max(most, Math.abs(number) || 0), 0);
}

/** By the caller's choice for the column, its other cells, the choice for the table, its other columns, and the file. */
export function chooseDecimal(
  profile: Profile,
  { given, usual }: DecimalHints,
): { decimal: Decimal; notes: Note[] } {
  const { column, doubtful } = profile;
  const known = column.chosen.decimal ?? soleMark(profile.marks) ?? given;
  const hinted = column.declared?.decimal === "." ? "." : usual;
  if (known || doubtful.length === 0) {
    const decimal = known ?? hinted ?? column.declared?.decimal ?? ".";
    return { decimal, notes: [] };
  }

  const texts = doubtful.map((entry) => digitsOf(entryText(column, entry))).sort();
  const bare = largestBare(profile);
  // A format that writes `12.500` for 12.5 would not write `900` for 900.
  const pointGroups = bare > 0 && bare < 1000 && texts.some((text) => /\.\d\d0/.test(text));
  const decimal = hinted ?? column.declared?.decimal ?? (pointGroups ? "," : ".");
  const other = decimal === "." ? "," : ".";
  const inDoubt = !hinted && (decimal === "," || (bare >= 100 && bare < 1000));
  const text = texts.find((cell) => cell.includes(other)) ?? (inDoubt ? texts[0] : undefined);
  if (text === undefined) return { decimal, notes: [] };
  const note: Note = {
    code: "decimal",
    message: `In ${quote(column.name)}, ${quote(text)} was read as ${parseNumber(text, decimal)}.`,
    fixes: [columnFix(`Read it as ${parseNumber(text, other)}`, column, { decimal: other })],
  };
  return { decimal, notes: [note] };
}
