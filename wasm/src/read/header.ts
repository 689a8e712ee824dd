/** Tells titles and column names from data, by the first rows of a table. */

import { isMissingNumber, looksNumeric } from "../sheet/numbers";
import { saysDecision, saysId, suggestsDecision } from "../sheet/usual-names";
import { isBlank } from "../sheet/words";
import { filledCount, type Row } from "./rows";

const MOST_TITLES = 30;

/** How many of the first rows are titles or comments. `head` has no empty rows. */
export function titleCount(head: readonly Row[], kept: ReadonlySet<number>): number {
  const filled = head.map(({ cells }) => filledCount(cells));
  const full = filled.toSorted((a, b) => a - b)[Math.floor(filled.length * 0.75)];
  if (full < 2) return 0;
  const gapAfter = (at: number) => head[at + 1].line > head[at].line + 1;
  let titles = 0;
  for (let at = 0; at < Math.min(head.length - 1, MOST_TITLES) && !kept.has(head[at].line); at++) {
    const { cells } = head[at];
    const lone = filled[at] === 1 && (cells.length === 1 || full > 2 || gapAfter(at));
    const comment = /^(?:#|\/\/)/.test(cells[0]) && cells.length !== head[head.length - 1].cells.length;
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
    return isMissingNumber(top) ? 0 : 2;
  }
  if (numbers === 0 && looksNumeric(top)) return 1;
  // A value that no other row has is surprising only where values repeat.
  return new Set(known).size <= known.length / 2 ? 1 : 0;
}

export function looksLikeHeader(first: readonly string[], rest: readonly Row[]): boolean {
  if (rest.length === 0) return !first.every((cell) => isBlank(cell) || looksNumeric(cell));
  const evidence = first.map((top, column) =>
    nameEvidence(
      top.trim(),
      rest.map(({ cells }) => (cells[column] ?? "").trim()),
    ),
  );
  return evidence.reduce((sum, points) => sum + points, 0) >= 0;
}
