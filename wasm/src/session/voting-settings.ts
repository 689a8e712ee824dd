/** Puts the settings of voting rules and of the level search as the core takes them. */

import type { Levels, VotingSettings } from "#core";
import { type Filled, MAX_COUNT, pick } from "../api/options";
import { defaultMinAccuracy, type levelEntries, votingEntries, votingMethods } from "../api/voting";
import type { Session } from "./session";
import { coreWeights } from "./weights";

export function coreSupport(minSupport: number): number {
  return Math.min(Math.max(1, Math.ceil(minSupport)), MAX_COUNT);
}

export function coreLevels(session: Session, settings: Filled<typeof levelEntries>, search: boolean): Levels {
  const { level = 0, minCoverage, siblings, cut = [] } = settings;
  return {
    search,
    depth: level,
    minCoverage,
    apart: siblings === "apart",
    cut: cut.map((name) => session.conceptIndex(name)),
  };
}

export function coreVoting(
  session: Session,
  options: { method?: string },
  searches: boolean,
): VotingSettings {
  const settings = pick(votingEntries, options);
  const learner = votingMethods.find((name) => name === options.method) ?? "strength";
  const { weights, shapleyWeights } = coreWeights(session, settings.weights);
  return {
    rules: {
      ...settings,
      learner,
      index: settings.strengthIndex,
      minSupport: coreSupport(settings.minSupport),
      minAccuracy: settings.minAccuracy ?? defaultMinAccuracy(options),
      weights,
      possible: learner === "lem2" && settings.approximation === "possible",
    },
    minGain: settings.minGain,
    levels: coreLevels(session, settings, searches),
    shapleyWeights,
    tune: searches && settings.tune === true,
  };
}
