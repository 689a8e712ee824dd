/** What each setting is when it is not given. */

import type { RankSettings } from "./ranking";
import type { RuleSettings, SearchSettings } from "./rules";

export const defaults = Object.freeze({
  aggregate: "choquet",
  measure: "dependency",
  precision: 0.8,
  orness: 0.3,
  distances: "plain",
  voters: 1,

  method: "strength",
  candidates: "all",
  strengthIndex: "mean",
  approximation: "certain",
  siblings: "together",
  minSupport: 1,
  minCoverage: 0,
  minGain: 0,
  effort: 1,
  beam: 5,
  significance: 0,
  timesCovered: 1,
} satisfies RankSettings & SearchSettings);

/** Rules must be certain, but for CN2's and LEM2's possible ones, which are uncertain by design. */
export function defaultMinAccuracy({ method, approximation }: RuleSettings): number {
  return method === "cn2" || (method === "lem2" && approximation === "possible") ? 0 : 1;
}
