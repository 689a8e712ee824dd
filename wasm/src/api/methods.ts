/**
 * The list of methods, and the settings of them all. A call takes the settings of every method that it can run, so
 * that one object serves a comparison; each method reads its own.
 */

import * as v from "valibot";
import { dominanceEntries } from "./dominance";
import { listEntries } from "./list";
import { type Given, oneOf } from "./options";
import { aggregates, rankEntries, rankingEntries } from "./ranking";
import { trialScoreEntries, votingEntries, votingMethods } from "./voting";

/** The methods whose model is made of rules. */
export const ruleMethods = ["list", ...votingMethods, "dominance"] as const;
export const methodNames = [...aggregates, ...ruleMethods, "levelSearch", "score"] as const;

export type RuleMethod = (typeof ruleMethods)[number];
export type Method = (typeof methodNames)[number];

/** The settings of every method that has rules, which a project stores. */
export const ruleSettingEntries = {
  ...dominanceEntries,
  ...listEntries,
  ...votingEntries,
  method: v.optional(oneOf(ruleMethods), "strength"),
};

export const ruleEntries = { ...ruleSettingEntries, ...trialScoreEntries };

export const methodEntries = {
  ...ruleEntries,
  ...rankingEntries,
  method: v.optional(oneOf(methodNames), "choquet"),
  /** The method that drives "levelSearch". */
  learner: v.optional(oneOf(ruleMethods), "strength"),
};

export type RuleSettings = Given<typeof ruleSettingEntries>;
export type SearchSettings = RuleSettings;
export type MethodSettings = Omit<Given<typeof methodEntries>, keyof typeof trialScoreEntries>;

/** What each setting of the ranking and the rules is when it is not given. */
export const defaults = Object.freeze(v.getDefaults(v.object({ ...rankEntries, ...ruleSettingEntries })));
