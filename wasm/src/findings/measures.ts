/** What is said of an accuracy, and of the conditions' own worth. */

import type { Association } from "../api/attributes";
import { decisionName } from "../api/facts";
import type { Study } from "../api/study";
import type { Evaluation } from "../api/validation";
import { agree, formatList, formatPercent } from "../wording/format";

/** "78–85%". */
export function intervalText({ interval: { low, high } }: Evaluation): string {
  return `${Math.round(100 * low)}–${formatPercent(high).replace(">", "")}`;
}

/** A condition within this share of the best one shares the headline with it. */
const CLOSE = 0.95;

export function associationsHeadline(informative: Association[], study: Study): string {
  const decision = decisionName(study);
  if (informative.length === 0) return `No single condition says more about ${decision} than chance would.`;
  const best = informative.filter(({ share }) => share >= CLOSE * informative[0].share);
  const names = formatList(
    best.map(({ attribute }) => attribute),
    "and",
    3,
  );
  return `${names} ${agree(best.length, "says", "say")} most about ${decision}.`;
}
