/** The jobs behind cross-validation: a plan, its folds in any order and any worker, and the score. */

import type { Method as CoreMethod, RuleSettings as CoreRules, FoldResult, Folds, Trial } from "#core";
import type { Evaluation, FoldOptions, MethodSettings, ThresholdSuggestion } from "../api/deciding";
import { RoughcutError } from "../api/error";
import type { SearchSettings } from "../api/rules";
import { countOption } from "./checks";
import { coreMethod } from "./deciding";
import { publicTuning } from "./ranking-settings";
import { coreRuleSettings } from "./rule-settings";
import type { Session } from "./session";

function foldsOf(session: Session, { folds, seed, sample }: FoldOptions, usualSample: number): Folds {
  const rowCount = session.table.decisions.length;
  if (folds === "leave-one-out") {
    return { ofRow: Uint32Array.from({ length: rowCount }, (_, row) => row), tested: Math.max(rowCount, 1) };
  }
  if (typeof folds !== "object" || folds === null) {
    return session.core.makeFolds(
      session.handle,
      countOption("folds", folds, session.core.usualFolds(), 2),
      countOption("seed", seed, 1, 0),
      countOption("sample", sample, usualSample),
    );
  }
  const given = Array.from(folds);
  if (given.length !== rowCount || !given.every(Number.isFinite)) {
    throw new RoughcutError(
      "bad-option",
      `Give one fold number for each of the ${rowCount} rows with a decision, or just a number of folds.`,
    );
  }
  const places = new Map([...new Set(given)].sort((a, b) => a - b).map((fold, place) => [fold, place]));
  return {
    ofRow: Uint32Array.from(given, (fold) => places.get(fold) ?? 0),
    tested: Math.max(places.size, 1),
  };
}

function planFolds(
  session: Session,
  options: MethodSettings & FoldOptions,
): { method: CoreMethod; folds: Folds } {
  return { method: coreMethod(session, options, true), folds: foldsOf(session, options, Infinity) };
}

function testFolds(
  session: Session,
  method: CoreMethod,
  folds: Folds,
  from: number,
  to: number,
): FoldResult[] {
  return session.core.testFolds(session.handle, method, folds.ofRow, from, to);
}

function scoreFolds(session: Session, results: FoldResult[]): Omit<Evaluation, "seconds"> {
  const scored = session.core.scoreFolds(session.handle, results);
  return {
    ...scored,
    confusion: scored.confusion.map(({ actual, answer, count, rows }) => ({
      actual: session.conceptName(actual),
      predicted: session.conceptName(answer),
      count,
      rows: Array.from(rows),
    })),
    tunings: results.flatMap((result) => result.tunings.map(publicTuning)),
  };
}

function planTrials(
  session: Session,
  options: SearchSettings & FoldOptions,
): { tried: CoreRules[]; folds: Folds } {
  const settings = coreRuleSettings(session, options);
  return {
    tried: Array.from(session.core.trialAccuracies(), (minAccuracy) => ({ ...settings, minAccuracy })),
    folds: foldsOf(session, options, session.core.trialRows()),
  };
}

function tryThresholds(session: Session, settings: CoreRules, folds: Folds, fold: number): Trial[] {
  return session.core.tryThresholds(session.handle, settings, folds.ofRow, fold);
}

function rankTrials(session: Session, tried: Trial[]): ThresholdSuggestion {
  const trials = session.core.rankTrials(tried).map(({ minAccuracy, search, scores, ruleCount }) => ({
    ...search.sieve,
    minAccuracy,
    minCoverage: search.minCoverage,
    siblings: search.apart ? ("apart" as const) : ("together" as const),
    f: scores.f,
    rightAtLevel: scores.rightAtLevel,
    meanDepth: scores.meanDepth,
    ruleCount,
  }));
  return { best: trials[0], trials };
}

export const validationJobs = { planFolds, testFolds, scoreFolds, planTrials, tryThresholds, rankTrials };
