/** Rows of a table that are not cases: totals, footnotes and weights. */

import { RoughcutError } from "../api/error";
import { isMissingNumber } from "../sheet/numbers";
import { looksNumeric, looseNumber } from "../sheet/quantities";
import type { Sheet } from "../sheet/sheet";
import { unpackTexts } from "../sheet/texts";
import { saysCount, saysId, suggestsId } from "../sheet/usual-names";
import { isBlank, quote } from "../sheet/words";
import { sum } from "../sum";
import { filledCount, type Row } from "./rows";

export type Margin = "total" | "footnote" | "weights";

const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|totale|totaal|razem|合计|Σ)(?: ?\(.*\))?:?$/i;
const SUBTOTAL = /^(?:sub-?total\b.*|.+ total)$/i;
const ELLIPSIS = /^(?:\.{2,3}|[…⋮⋯])$/;
const SUMMARY = /^(?:average|avg|mean|median|count|total .*)[.:]?$/i;
/** These are also names, so they count only after a gap or another summary. */
const EXTREME = /^(?:min|max)(?:imum)?[.:]?$/i;
const SURE_WEIGHTS = /^(?:w[_ ]?[ji]|weights):?$/i;
const WEIGHTS = /^(?:w|weight):?$/i;
const FOOTNOTE =
  /^(?:(?:sources?|notes?)\s?:|(?:generated|exported|printed|copyright|end of) |[*#©†] ?\S|[([]?\d+ (?:rows?|records?))/i;

export interface Surroundings {
  width: number;
  before?: Row;
  /** Whether other rows have this text in this column, which makes it an ordinary value. */
  isValue: (column: number, text: string) => boolean;
}

export function marginKind(
  { cells, line }: Row,
  { width, before, isValue }: Surroundings,
): Margin | undefined {
  const labels = cells.filter((cell) => !isMissingNumber(cell.trim()) && !looksNumeric(cell));
  if (width < 2 || labels.length !== 1 || isValue(cells.indexOf(labels[0]), labels[0])) return undefined;
  const label = labels[0].trim();
  const filled = filledCount(cells);
  const afterGap = !before || line > before.line + 1;
  const leads = cells.find((cell) => !isBlank(cell)) === labels[0];
  if (
    filled > 1 &&
    (SURE_WEIGHTS.test(label) || (WEIGHTS.test(label) && filled < width && (label.length > 1 || filled > 2)))
  )
    return "weights";
  if (cells.some((cell) => cell.trim() === "?")) return undefined;
  const afterSummary = before?.cells.some((cell) =>
    [TOTAL, SUMMARY, EXTREME].some((form) => form.test(cell)),
  );
  const summary = SUMMARY.test(label) || (EXTREME.test(label) && (afterGap || afterSummary));
  if (TOTAL.test(label) && (leads || isBlank(cells[width - 1] ?? ""))) return "total";
  if (leads && summary && filled > 1 && filled < width) return "total";
  if (filled === 1 && (FOOTNOTE.test(label) || (afterGap && label.includes(" ")))) return "footnote";
  return undefined;
}

/** A row within the table that a spreadsheet or a data frame put there, if it is one. */
export function insertedKind(cells: readonly string[]): "total" | "gap" | undefined {
  const last = cells[cells.length - 1];
  if (last === "") {
    const labels = cells.filter((cell) => cell !== "" && !looksNumeric(cell));
    return labels.length === 1 && SUBTOTAL.test(labels[0].trim()) ? "total" : undefined;
  }
  return last.length <= 3 && ELLIPSIS.test(last) && cells.every((cell) => ELLIPSIS.test(cell))
    ? "gap"
    : undefined;
}

/** Whether the last row has no label and no decision, and holds just the sums of the numbers above it. */
export function endsInSums({ columns, rowCount }: Sheet, { cells }: Row): boolean {
  if (rowCount < 4 || !isBlank(cells[cells.length - 1])) return false;
  if (!cells.every((cell) => isBlank(cell) || looksNumeric(cell))) return false;
  let standsOut = false;
  const allSums = columns.every(({ values, codes }, at) => {
    if (isBlank(cells[at] ?? "")) return true;
    const numbers = unpackTexts(values).map((text) => looseNumber(text) || 0);
    const above = Array.from(codes.subarray(0, -1), (code) => numbers[code]);
    const total = looseNumber(cells[at]);
    // Small sums match by chance.
    standsOut ||= total >= 10 && above.every((number) => number < total);
    return Math.abs(sum(above) - total) <= 1e-9 * Math.abs(total);
  });
  return allSums && standsOut;
}

/** Each column's weight in a row of weights, or NaN. */
export function weightsIn({ cells, line }: Row, names: readonly string[]): number[] {
  const weights = cells.map(looseNumber);
  // With no id column to stand in, the label pushes every weight one place right, and the last onto the decision.
  const last = names.findLastIndex((name) => !saysCount(name));
  const hasId = saysId(names[0]) || suggestsId(names[0]);
  if (Number.isNaN(weights[0]) && !hasId && !Number.isNaN(weights[last] ?? Number.NaN)) weights.shift();
  const negative = weights.findIndex((weight) => weight < 0);
  if (negative >= 0) {
    const column = names[negative] ?? "";
    throw new RoughcutError(
      "weight",
      `Line ${line} gives ${quote(column)} the negative weight ${weights[negative]}. A weight must be 0 or more.`,
      { place: { line, column } },
    );
  }
  return names.map((_, column) => weights[column] ?? Number.NaN);
}
