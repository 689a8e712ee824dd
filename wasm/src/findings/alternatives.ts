/** What is said of rows that are ranked by their own values. */

import type { Acceptability, Criteria } from "../api/alternatives";
import { rowName } from "../api/facts";
import type { Study } from "../api/study";
import { formatList, formatNumber, formatPercent } from "../wording/format";
import type { Scored, Statement } from "./scoring";

export function alternativesHeadline({ alternatives, criteria }: Scored): string {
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

const fitting = ({ learned }: Scored) =>
  learned?.met.length
    ? "the ways to weigh the criteria that fit your preferences"
    : "all the ways to weigh the criteria";

/** How often the leader wins, and who wins most often if that is another. */
export function firmnessText({ alternatives }: Acceptability, scored: Scored): string {
  const leader = scored.alternatives[0];
  const wins = alternatives.find(({ row }) => row === leader.row)?.shares[0] ?? 0;
  const rival = alternatives.find(({ row, shares }) => row !== leader.row && shares[0] > 0);
  const others = rival ? `, and ${rowName(rival.id)} in ${formatPercent(rival.shares[0])}` : "";
  return `${rowName(leader.id)} comes first in ${formatPercent(wins)} of ${fitting(scored)}${others}.`;
}

/** A weaker interaction is not worth a sentence. */
export const MIN_INTERACTION = 0.02;
