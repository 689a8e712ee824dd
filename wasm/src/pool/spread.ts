/** The calls whose work falls into parts: concepts, cases or folds. No result depends on which worker took which. */

import type { Answer, Evaluation, FoldOptions, MethodSettings, ThresholdSuggestion } from "../api/deciding";
import {
  type LevelSearch,
  type RuleSet,
  type RuleSettings,
  ruleMethods,
  type SearchSettings,
} from "../api/rules";
import type { CallOptions } from "../api/study";
import type { Case, TableSource } from "../api/table";
import type { CodedCases } from "../coding/coded";
import type { Learned } from "../session/rules";
import type { Caller } from "./caller";

/** Enough parts for the workers to finish together, and few enough that sending them costs little. */
const PARTS_A_LANE = 8;
const LEAST_CASES_A_PART = 50;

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

/** Learns the concepts side by side, and then makes the call that uses them. */
async function afterLearning<T>(
  caller: Caller,
  settings: SearchSettings & { level?: number },
  searches: boolean,
  control: CallOptions,
  use: (learned: Learned | undefined, control: CallOptions) => Promise<T>,
): Promise<T> {
  if (caller.lanes === 1) return use(undefined, control);
  const plan = await caller.call("planRules", [settings, searches], stage(control, 0, 0));
  if (plan.nodes.length < 2) return use(undefined, control);
  const rules = await caller.spread(
    "learnConcept",
    plan.nodes.map((node) => [plan.settings, node]),
    stage(control, 0, 0.9),
  );
  const concepts = plan.nodes.map((node, at): Learned["concepts"][number] => [node, rules[at]]);
  return use({ settings: plan.settings, concepts }, stage(control, 0.9, 1));
}

export function rules(caller: Caller, settings: RuleSettings, control: CallOptions): Promise<RuleSet> {
  return afterLearning(caller, settings, false, control, (learned, rest) =>
    caller.call("rules", [settings, learned], rest),
  );
}

export function levelSearch(
  caller: Caller,
  settings: SearchSettings,
  control: CallOptions,
): Promise<LevelSearch> {
  return afterLearning(caller, settings, true, control, (learned, rest) =>
    caller.call("levelSearch", [settings, learned], rest),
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

export async function classify(
  caller: Caller,
  source: Case[] | TableSource,
  settings: MethodSettings,
  control: CallOptions,
): Promise<Answer[]> {
  const { method, learner, tune } = settings;
  const searches = method === "levelSearch";
  if (searches && tune) {
    const { best } = await suggestThresholds(
      caller,
      { ...settings, method: learner },
      stage(control, 0, 0.7),
    );
    return classify(caller, source, { ...settings, ...best, tune: false }, stage(control, 0.7, 1));
  }
  const cases = await caller.call("readCases", [source], stage(control, 0, 0));
  const learning = { ...settings, method: searches ? learner : ruleMethods.find((name) => name === method) };
  if (searches || learning.method) {
    return afterLearning(caller, learning, searches, control, (learned, rest) =>
      caller.call("classify", [cases, settings, learned], rest),
    );
  }
  const runs = runsOf(cases.count, Math.min(caller.lanes * PARTS_A_LANE, cases.count / LEAST_CASES_A_PART));
  const answers = await caller.spread(
    "classify",
    runs.map(([from, to]) => [sliceCases(cases, from, to), settings]),
    control,
  );
  return answers.flat();
}

export async function evaluate(
  caller: Caller,
  settings: MethodSettings & FoldOptions,
  control: CallOptions,
): Promise<Evaluation> {
  const start = performance.now();
  const { method, folds } = await caller.call("planFolds", [settings], stage(control, 0, 0));
  const results = await caller.spread(
    "testFolds",
    runsOf(folds.tested, caller.lanes * PARTS_A_LANE).map(([from, to]) => [method, folds, from, to]),
    stage(control, 0, 0.99),
  );
  const scored = await caller.call("scoreFolds", [results.flat()], stage(control, 0.99, 1));
  return { ...scored, seconds: (performance.now() - start) / 1000 };
}

export async function suggestThresholds(
  caller: Caller,
  settings: SearchSettings & FoldOptions,
  control: CallOptions,
): Promise<ThresholdSuggestion> {
  const { tried, folds } = await caller.call("planTrials", [settings], stage(control, 0, 0));
  const trials = await caller.spread(
    "tryThresholds",
    tried.flatMap((rules) =>
      Array.from({ length: folds.tested }, (_, fold): [typeof rules, typeof folds, number] => [
        rules,
        folds,
        fold,
      ]),
    ),
    stage(control, 0, 0.99),
  );
  return caller.call("rankTrials", [trials.flat()], stage(control, 0.99, 1));
}
