import { type Criteria, formatList, formatNumber, type Study } from "roughcut";
import { rowName } from "../results/facts";
import type { Scored, Statement } from "./scoring";

export function headline({ alternatives, criteria }: Scored): string {
  const best = alternatives.filter(({ place }) => place === 1).map(({ id }) => rowName(id));
  const score = scoreFormat(criteria)(alternatives[0].score);
  return `The best ${best.length > 1 ? "are" : "is"} ${formatList(best)}, with a score of ${score}.`;
}

export function scaleText({ scale, low, high }: Criteria): string {
  return scale === "range"
    ? "Each criterion is scaled from 0, for its worst value here, to 1 for its best."
    : `The values are taken as they are, on one scale from ${formatNumber(low)} to ${formatNumber(high)}.`;
}

export function statementText(study: Study, { of, pair }: Statement): string {
  if (of === "criteria") return `${pair[0]} matters more than ${pair[1]}`;
  const [better, worse] = pair.map((row) => rowName(study.rowId(study.sheetRows.indexOf(row))));
  return `${better} is better than ${worse}`;
}

/** Why no capacity meets these statements. */
export function conflictText(study: Study, conflict: Statement[]): string {
  const said = conflict.map((statement) => `“${statementText(study, statement)}”`);
  if (said.length === 1)
    return `${said[0]} cannot hold, as the first is better on no criterion. It is set aside.`;
  return `No 2-additive capacity gives ${formatList(said, "and", Infinity)} together. The last of these is set aside.`;
}

/** Scores from 0 to 1 have a fixed three decimals, so that they line up. */
export function scoreFormat({ low, high }: Criteria): (score: number) => string {
  return low === 0 && high === 1 ? (score) => score.toFixed(3) : formatNumber;
}
