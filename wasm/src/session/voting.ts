/** The jobs that only voting rules have: concepts mined side by side, value reducts and suggested thresholds. */

import * as v from "valibot";
import type { ConceptRules, RuleSettings as CoreRules, Fold, Trial } from "#core";
import { type MethodSettings, type RuleSettings, ruleEntries } from "../api/methods";
import { count, name, parse } from "../api/options";
import type { ValueReducts } from "../api/rules";
import { type FoldOptions, suggestEntries, type ThresholdSuggestion } from "../api/validation";
import { publicRules } from "./conditions";
import { foldsOf } from "./folds";
import { coreMethod } from "./methods";
import type { Session } from "./session";
import { coreVoting } from "./voting-settings";

const reductEntries = { ...ruleEntries, concept: v.optional(name), limit: v.optional(count(1), 50) };

/** What other workers have mined under the same settings. It only fills the cache that training reads. */
export interface Mined {
  settings: CoreRules;
  concepts: [node: number, rules: ConceptRules][];
}

export function adopt({ core, handle }: Session, mined?: Mined): void {
  if (!mined) return;
  for (const [node, rules] of mined.concepts) core.adoptConcept(handle, mined.settings, node, rules);
}

/** The concepts whose rules a method will want, if it mines them one at a time. */
function planMining(
  session: Session,
  options: MethodSettings,
): { settings: CoreRules; nodes: number[] } | undefined {
  const method = coreMethod(session, options);
  if (!("VotingSettings" in method) || method.VotingSettings.tune) return undefined;
  const { settings, concepts } = session.core.planMining(session.handle, method.VotingSettings);
  return { settings, nodes: Array.from(concepts) };
}

function mineConcept(session: Session, settings: CoreRules, node: number): ConceptRules {
  return session.core.mineConcept(session.handle, settings, node);
}

function valueReducts(
  session: Session,
  row: number,
  options: RuleSettings & { concept?: string; limit?: number },
): ValueReducts {
  const { concept, limit } = parse(reductEntries, options);
  const decision = session.table.decisions[session.checkRow(row)];
  const found = session.core.valueReducts(
    session.handle,
    coreVoting(session, { ...options, method: "strength" }, false),
    row,
    concept === undefined ? decision : session.conceptIndex(concept),
    limit,
  );
  return {
    ...found,
    rules: publicRules(session, found.rules).map((rule) => ({ ...rule, row })),
    wonBy: found.wonBy === "none" && found.rules.length > 0 ? "only" : found.wonBy,
  };
}

function planTrials(
  session: Session,
  options: RuleSettings & FoldOptions,
): { tried: CoreRules[]; folds: Fold[] } {
  const { core, handle } = session;
  const given = parse(suggestEntries, options);
  const { rules } = core.weighted(handle, coreVoting(session, options, false));
  return {
    tried: Array.from(core.trialAccuracies(), (minAccuracy) => ({ ...rules, minAccuracy })),
    folds: foldsOf(session, { ...given, sample: given.sample ?? core.trialRows() }),
  };
}

function tryThresholds(session: Session, settings: CoreRules, fold: Fold): Trial[] {
  return session.core.tryThresholds(session.handle, settings, fold);
}

function rankTrials(session: Session, tried: Trial[]): ThresholdSuggestion {
  const trials = session.core.rankTrials(tried).map(({ minAccuracy, sieve, levels, scores, ruleCount }) => ({
    ...sieve,
    minAccuracy,
    minCoverage: levels.minCoverage,
    siblings: levels.apart ? ("apart" as const) : ("together" as const),
    f: scores.f,
    rightAtLevel: scores.rightAtLevel,
    meanDepth: scores.meanDepth,
    ruleCount,
  }));
  return { best: trials[0], trials };
}

export const votingJobs = { planMining, mineConcept, valueReducts, planTrials, tryThresholds, rankTrials };
