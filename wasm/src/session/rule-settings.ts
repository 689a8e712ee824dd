/** Checks the public options of rules and the level search, and puts them as the core takes them. */

import type { RuleSettings as CoreRules, SearchSettings as CoreSearch } from "#core";
import { defaultMinAccuracy, defaults } from "../api/defaults";
import { type RuleSettings, ruleMethods, type SearchSettings } from "../api/rules";
import { choiceOption, countOption, numberOption } from "./checks";
import type { Session } from "./session";
import { resolveWeights } from "./weights";

function minSupportOf(options: Pick<RuleSettings, "minSupport">): number {
  const least = numberOption("minSupport", options.minSupport, defaults.minSupport, 0);
  return countOption("minSupport", Math.max(1, Math.ceil(least)), 1);
}

export function coreRuleSettings(session: Session, options: RuleSettings): CoreRules {
  const learner = choiceOption("method", options.method ?? defaults.method, ruleMethods);
  const approximation = choiceOption("approximation", options.approximation ?? defaults.approximation, [
    "certain",
    "possible",
  ]);
  return {
    learner,
    candidates: choiceOption("candidates", options.candidates ?? defaults.candidates, ["all", "shortest"]),
    index: choiceOption("strengthIndex", options.strengthIndex ?? defaults.strengthIndex, ["mean", "sum"]),
    minSupport: minSupportOf(options),
    minAccuracy: numberOption("minAccuracy", options.minAccuracy, defaultMinAccuracy(options), 0, 1),
    weights: resolveWeights(session, options.weights),
    effort: numberOption("effort", options.effort, defaults.effort, 0),
    possible: learner === "lem2" && approximation === "possible",
    beam: countOption("beam", numberOption("beam", options.beam, defaults.beam, 1, 100), defaults.beam),
    significance: numberOption("significance", options.significance, defaults.significance, 0),
    timesCovered: countOption("timesCovered", options.timesCovered, defaults.timesCovered),
  };
}

export function coreSearchSettings(options: Omit<SearchSettings, "method">): CoreSearch {
  return {
    sieve: {
      minSupport: minSupportOf(options),
      minGain: countOption("minGain", options.minGain, defaults.minGain, 0),
    },
    minCoverage: numberOption("minCoverage", options.minCoverage, defaults.minCoverage, 0, 1),
    apart: choiceOption("siblings", options.siblings ?? defaults.siblings, ["together", "apart"]) === "apart",
  };
}

/** The core's level 0 stands for the decisions themselves. */
export function coreLevel(options: { level?: number }): number {
  return options.level === undefined ? 0 : countOption("level", options.level, 1);
}
