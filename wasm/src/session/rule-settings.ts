/** Checks the public options of rules and the level search, and puts them as the core takes them. */

import type { RuleSettings as CoreRules, SearchSettings as CoreSearch } from "#core";
import { type RuleSettings, ruleMethods, type SearchSettings } from "../api/rules";
import { choiceOption, countOption, numberOption } from "./checks";
import type { Session } from "./session";
import { resolveWeights } from "./weights";

function minSupportOf(options: Pick<RuleSettings, "minSupport">): number {
  const least = numberOption("minSupport", options.minSupport, 1, 0);
  return countOption("minSupport", Math.max(1, Math.ceil(least)), 1);
}

export function coreRuleSettings(session: Session, options: RuleSettings): CoreRules {
  const learner = choiceOption("method", options.method, ruleMethods);
  const approximation = choiceOption("approximation", options.approximation, ["certain", "possible"]);
  const possible = learner === "lem2" && approximation === "possible";
  return {
    learner,
    candidates: choiceOption("candidates", options.candidates, ["all", "shortest"]),
    index: choiceOption("strengthIndex", options.strengthIndex, ["mean", "sum"]),
    minSupport: minSupportOf(options),
    // CN2's rules and possible rules are uncertain by design.
    minAccuracy: numberOption(
      "minAccuracy",
      options.minAccuracy,
      possible || learner === "cn2" ? 0 : 1,
      0,
      1,
    ),
    weights: resolveWeights(session, options.weights),
    effort: numberOption("effort", options.effort, 1, 0),
    possible,
    beam: countOption("beam", numberOption("beam", options.beam, 5, 1, 100), 5),
    significance: numberOption("significance", options.significance, 0, 0),
    timesCovered: countOption("timesCovered", options.timesCovered, 1),
  };
}

export function coreSearchSettings(options: Omit<SearchSettings, "method">): CoreSearch {
  return {
    sieve: { minSupport: minSupportOf(options), minGain: countOption("minGain", options.minGain, 0, 0) },
    minCoverage: numberOption("minCoverage", options.minCoverage, 0, 0, 1),
    apart: choiceOption("siblings", options.siblings, ["together", "apart"]) === "apart",
  };
}

/** The core's level 0 stands for the decisions themselves. */
export function coreLevel(options: { level?: number }): number {
  return options.level === undefined ? 0 : countOption("level", options.level, 1);
}
