/** Tells titles and column names from data, by the first rows of a table. */

import { isMissingNumber } from "../sheet/numbers";
import { looksNumeric } from "../sheet/quantities";
import { continuesSeries, saysDecision, saysId, suggestsDecision, suggestsId } from "../sheet/usual-names";
import { isBlank } from "../sheet/words";
import { filledCount, type Row } from "./rows";

const MAX_TITLES = 30;

/** How many of the first rows are titles or comments. `head` has no empty rows. */
export function titleCount(head: readonly Row[], kept: ReadonlySet<number>): number {
  const filled = head.map(({ cells }) => filledCount(cells));
  const full = filled.toSorted((a, b) => a - b)[Math.floor(filled.length * 0.75)];
  if (full < 2) return 0;
  const gapAfter = (at: number) => head[at + 1].line > head[at].line + 1;
  let titles = 0;
  for (let at = 0; at < Math.min(head.length - 1, MAX_TITLES) && !kept.has(head[at].line); at++) {
    const { cells } = head[at];
    const lone = filled[at] === 1 && (cells.length === 1 || full > 2 || gapAfter(at));
    const comment =
      /^(?:#|\/\/)/.test(cells[0]) &&
      (cells.length !== head[head.length - 1].cells.length ||
        (cells[0].includes(" ") && headerEvidence(head[at + 1].cells, head.slice(at + 2)) > 3));
    // Lines such as `Exported:,May 3` are titles only if an empty line parts them from the table.
    const sparse = filled[at] < full && filled[at] <= Math.max(2, full / 2);
    if (!lone && !comment && !sparse) break;
    if (((lone || comment) && titles === at) || gapAfter(at)) titles = at + 1;
  }
  return titles;
}

const isYear = (cell: string) => /^(?:19|20)\d\d$/.test(cell);

/** Above 0 if the top cell looks like the name of the cells below it, and below 0 if it looks like one of them. */
function nameEvidence(top: string, below: string[]): number {
  const known = below.filter((cell) => !isMissingNumber(cell));
  if (top === "" || known.length === 0) return 0;
  if (top === "?" || known.includes(top)) return -1;
  if (saysDecision(top) || suggestsDecision(top) || saysId(top)) return 3;
  const numbers = known.filter(looksNumeric).length;
  if (numbers > known.length / 2) {
    if (looksNumeric(top)) return isYear(top) && !known.some(isYear) ? 1 : -1;
    return isMissingNumber(top) ? 0 : 4;
  }
  if (numbers === 0 && looksNumeric(top)) return 1;
  // A value that no other row has is surprising only where values repeat.
  return known.length >= 4 && new Set(known).size <= known.length / 2 ? 1 : 0;
}

const cellsAt = (rows: readonly Row[], column: number) =>
  rows.map(({ cells }) => (cells[column] ?? "").trim());

function evidenceByColumn(first: readonly string[], rest: readonly Row[]): number[] {
  return first.map((top, column) => nameEvidence(top.trim(), cellsAt(rest, column)));
}

/** Whether the names are a textbook's letters: `x, y, z`, or `a, b` and then `d` for the decision. */
function areSymbols(names: readonly string[]): boolean {
  const endsInDecision = names.at(-1) === "d" && names.length > 1;
  const run = endsInDecision ? names.slice(0, -1) : names;
  return (
    (endsInDecision || run.length >= 3) &&
    run.every((name, at) => /^[a-z]$/.test(name) && (at === 0 || continuesSeries(run[at - 1], name)))
  );
}

/** Above 0 if the first row looks like the columns' names, below 0 if it looks like data, and 0 if nothing tells. */
export function headerEvidence(first: readonly string[], below: readonly Row[]): number {
  // A table copied from several pages repeats its header.
  const rest = below.filter(({ cells }) => cells.some((cell, at) => cell !== first[at]));
  if (rest.length === 0) return first.every((cell) => isBlank(cell) || looksNumeric(cell)) ? -1 : 1;
  const evidence = evidenceByColumn(first, rest);
  const sum = evidence.reduce((total, points) => total + points, 0);
  // Names such as `a, b, d` or a data frame's `0, 1, 2` may well be values too.
  const corner = isBlank(first[0]);
  const names = first.slice(corner ? 1 : 0).map((cell) => cell.trim().toLowerCase());
  const numbered = [0, 1].some((from) => names.every((name, at) => name === String(from + at)));
  const stands = corner || names.length >= 5 || evidence.some((points) => points > 0);
  return areSymbols(names) || (first.length >= 3 && numbered && stands) ? Math.max(sum, 0) : sum;
}

/** Whether the second row holds the real names, under captions for groups of columns, or the columns' units. */
export function secondHeading([first, second, ...rest]: readonly Row[]): "names" | "units" | undefined {
  if (rest.length < 2 || second.cells.some(looksNumeric)) return undefined;
  // A dash is the unit of a plain number.
  if (second.cells.length > 2 && second.cells.every((cell) => /^\s*(?:[-–—]+\s*)?$/.test(cell)))
    return "units";
  const evidence = evidenceByColumn(second.cells, rest);
  if (evidence.some((points) => points < 0)) return undefined;
  const overNumbers = second.cells.filter(
    (cell, column) =>
      evidence[column] > 1 && !/(?:^|\s)\d/.test(cell) && cellsAt(rest, column).some(looksNumeric),
  ).length;
  const spanned = second.cells.filter(
    (cell, at) => at > 0 && !isBlank(cell) && ["", first.cells[at - 1]].includes(first.cells[at] ?? ""),
  ).length;
  const mostlySpanned = spanned * 2 >= second.cells.length && evidence.some((points) => points > 0);
  if ((spanned > 0 && overNumbers > 0) || mostlySpanned) return "names";
  const lastIsOpen = /^\s*(?:$|[-([])/.test(second.cells.at(-1) ?? "");
  return overNumbers >= (lastIsOpen ? 1 : 2) ? "units" : undefined;
}

/** The rows under the names in which a survey tool describes its questions. The last holds JSON in every cell. */
export function surveyHeading(rest: readonly Row[]): Row[] {
  const isJson = ({ cells }: Row) => cells.every((cell) => /^\{".*\}$/.test(cell));
  return rest.slice(0, rest.slice(0, 2).findIndex(isJson) + 1);
}

/** Whether each row starts with a rising number that has no name above it, as R's `write.table` leaves them. */
export function lacksCorner(names: readonly string[], rest: readonly Row[]): boolean {
  const labels = cellsAt(rest, 0);
  return (
    rest.length > 1 &&
    !saysId(names[0]) &&
    !suggestsId(names[0]) &&
    rest.every(({ cells }) => cells.length === names.length + 1 && !isBlank(cells[names.length])) &&
    labels.every((label, at) => /^\d+$/.test(label) && Number(label) === at + 1)
  );
}

/** Whether the first column holds a data frame's row names: all different, or numbered from 0. */
export function startsWithRowNames(rows: readonly Row[]): boolean {
  const labels = cellsAt(rows, 0);
  if (labels.length < 2 || labels.some((label) => label === "" || /^-?\d*[.,]\d+$/.test(label))) return false;
  return new Set(labels).size === labels.length || labels.slice(0, 4).join() === "0,1,2,3";
}
