/** The settings of the learners whose rules vote. */

import * as v from "valibot";
import { count, flag, names, number, oneOf } from "./options";
import { weights } from "./ranking";

export const votingMethods = ["strength", "lem2", "cn2", "aq"] as const;
export type VotingMethod = (typeof votingMethods)[number];

/** Which concepts a method learns rules for. */
export const levelEntries = {
  /** Outside the level search: the concepts at this depth, in place of the decisions. */
  level: v.optional(count(1)),
  /** A child counts as having rules only if they cover this share of its rows. */
  minCoverage: v.optional(number(0, 1), 0),
  siblings: v.optional(oneOf(["together", "apart"]), "together"),
  /** Makes the level search go down to these concepts, so that every fold of a validation stops at one cut. */
  cut: v.optional(names),
};

export const votingEntries = {
  ...levelEntries,
  candidates: v.optional(oneOf(["all", "shortest"]), "all"),
  /** Support times the "mean" or the "sum" of the weights of the rule's attributes. */
  strengthIndex: v.optional(oneOf(["mean", "sum"]), "mean"),
  minSupport: v.optional(number(0), 1),
  /** See `defaultMinAccuracy`. Any rule but a "possible" one also beats its concept's own share of the rows. */
  minAccuracy: v.optional(number(0, 1)),
  /** From 1, drops overlapping rules: each that stays covers this many rows that those picked before it do not. */
  minGain: v.optional(count(0), 0),
  weights,
  /** Multiplies the learner's work budget. */
  effort: v.optional(number(0), 1),
  /** LEM2: rules from the lower or the upper approximation. */
  approximation: v.optional(oneOf(["certain", "possible"]), "certain"),
  /** CN2 and AQ: how many partial rules are kept at each step. */
  beam: v.optional(count(1, 100), 5),
  /** CN2: the least likelihood-ratio statistic that a rule must reach. */
  significance: v.optional(number(0), 0),
  /** AQ: how many rules must cover each row. */
  timesCovered: v.optional(count(1), 1),
  /** The level search takes the thresholds that `suggestThresholds` picks. */
  tune: v.optional(flag),
};

const trialScore = v.optional(number(0));
/** The scores of a suggestion. They change nothing, and are taken so that the suggestion can be passed as it is. */
export const trialScoreEntries = {
  f: trialScore,
  rightAtLevel: trialScore,
  meanDepth: trialScore,
  ruleCount: trialScore,
};

/** Rules must be certain, but for CN2's and LEM2's possible ones, which are uncertain by design. */
export function defaultMinAccuracy({
  method,
  approximation,
}: {
  method?: string;
  approximation?: string;
}): number {
  return method === "cn2" || (method === "lem2" && approximation === "possible") ? 0 : 1;
}
