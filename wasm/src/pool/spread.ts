/** The calls whose work falls into parts: concepts, cases or folds. No result depends on which worker took which. */

import type { Answer, ClassifySettings } from "../api/deciding";
import { defaults, type MethodSettings, type RuleSettings, ruleEntries } from "../api/methods";
import { parse } from "../api/options";
import { aggregates } from "../api/ranking";
import type { LevelSearch, RuleSet } from "../api/rules";
import type { CallOptions } from "../api/study";
import type { Case, TableSource } from "../api/table";
import type { EvaluateSettings, Evaluation, FoldOptions, ThresholdSuggestion } from "../api/validation";
import type { CodedCases } from "../coding/coded";
import type { Mined } from "../session/voting";
import type { Caller } from "./caller";

/** Enough parts for the workers to finish together, and few enough that sending them costs little. */
const PARTS_PER_WORKER = 8;
const MIN_CASES_PER_PART = 50;

/** The options for the stage of a call that runs from one share of its progress to another. */
function stage({ signal, onProgress }: CallOptions, from: number, to: number): CallOptions {
  return { signal, onProgress: (share) => onProgress?.(share === 1 ? to : from + share * (to - from)) };
}

/** Splits 0 to `count` into runs of about equal length. */
function runsOf(count: number, parts: number): [from: number, to: number][] {
  const length = Math.max(1, Math.min(count, Math.ceil(parts)));
  const border = (part: number): number => Math.floor((count * part) / length);
  return Array.from({ length }, (_, part) => [border(part), border(part + 1)]);
}

/** Mines a method's concepts side by side, if it has several, and then makes the call that trains it. */
async function afterMining<T>(
  caller: Caller,
  settings: MethodSettings,
  control: CallOptions,
  use: (mined: Mined | undefined, control: CallOptions) => Promise<T>,
): Promise<T> {
  const plan = caller.workers > 1 && (await caller.call("planMining", [settings], stage(control, 0, 0)));
  if (!plan || plan.nodes.length < 2) return use(undefined, control);
  const rules = await caller.spread(
    "mineConcept",
    plan.nodes.map((node) => [plan.settings, node]),
    stage(control, 0, 0.7),
  );
  const concepts = plan.nodes.map((node, at): Mined["concepts"][number] => [node, rules[at]]);
  return use({ settings: plan.settings, concepts }, stage(control, 0.7, 1));
}

export function rules(caller: Caller, settings: RuleSettings, control: CallOptions): Promise<RuleSet> {
  const { method } = parse(ruleEntries, settings);
  return afterMining(caller, { ...settings, method }, control, (mined, rest) =>
    caller.call("rules", [settings, mined], rest),
  );
}

export function levelSearch(
  caller: Caller,
  settings: RuleSettings,
  control: CallOptions,
): Promise<LevelSearch> {
  const { method: learner } = parse(ruleEntries, settings);
  return afterMining(caller, { ...settings, method: "levelSearch", learner }, control, (mined, rest) =>
    caller.call("levelSearch", [settings, mined], rest),
  );
}

function sliceCases({ count, codes, numbers }: CodedCases, from: number, to: number): CodedCases {
  const width = codes.length / Math.max(count, 1);
  return {
    count: to - from,
    codes: codes.slice(from * width, to * width),
    numbers: numbers.slice(from * width, to * width),
  };
}

/** A ranking's work lies in its cases, and that of the other methods in their training. */
async function decide(
  caller: Caller,
  cases: CodedCases,
  settings: ClassifySettings,
  control: CallOptions,
): Promise<Answer[]> {
  if (aggregates.some((name) => name === (settings.method ?? defaults.aggregate))) {
    const runs = runsOf(
      cases.count,
      Math.min(caller.workers * PARTS_PER_WORKER, cases.count / MIN_CASES_PER_PART),
    );
    const answers = await caller.spread(
      "classify",
      runs.map(([from, to]) => [sliceCases(cases, from, to), settings]),
      control,
    );
    return answers.flat();
  }
  const use = (mined: Mined | undefined, rest: CallOptions) =>
    caller.call("classify", [cases, settings, mined], rest);
  return settings.without === undefined
    ? afterMining(caller, settings, control, use)
    : use(undefined, control);
}

export async function classify(
  caller: Caller,
  source: Case[] | TableSource,
  settings: ClassifySettings,
  control: CallOptions,
): Promise<Answer[]> {
  const { cases, actual, counts } = await caller.call(
    "planAnswers",
    [source, settings],
    stage(control, 0, 0),
  );
  const answers = await decide(caller, cases, settings, control);
  answers.forEach((answer, at) => {
    if (actual?.[at]) answer.actual = actual[at];
    if (counts) answer.count = counts[at];
  });
  return answers;
}

export async function evaluate(
  caller: Caller,
  settings: EvaluateSettings,
  control: CallOptions,
): Promise<Evaluation> {
  const start = performance.now();
  const timed = (scored: Omit<Evaluation, "seconds">) => ({
    ...scored,
    seconds: (performance.now() - start) / 1000,
  });
  const { plan, folds } = await caller.call("planTest", [settings], stage(control, 0, 0));
  if (settings.test !== undefined)
    return timed(await caller.call("testTable", [plan, settings.test], control));
  const results = await caller.spread(
    "testFolds",
    runsOf(folds.length, caller.workers * PARTS_PER_WORKER).map(([from, to]) => [
      plan,
      folds.slice(from, to),
    ]),
    stage(control, 0, 0.99),
  );
  return timed(await caller.call("scoreFolds", [plan, results.flat()], stage(control, 0.99, 1)));
}

export async function suggestThresholds(
  caller: Caller,
  settings: RuleSettings & FoldOptions,
  control: CallOptions,
): Promise<ThresholdSuggestion> {
  const { tried, folds } = await caller.call("planTrials", [settings], stage(control, 0, 0));
  const trials = await caller.spread(
    "tryThresholds",
    tried.flatMap((rules) => folds.map((fold): [typeof rules, typeof fold] => [rules, fold])),
    stage(control, 0, 0.99),
  );
  return caller.call("rankTrials", [trials.flat()], stage(control, 0.99, 1));
}
