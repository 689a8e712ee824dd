/** The jobs behind validation: a plan, its folds in any order and any worker, the score, and the paired test. */

import type { Policy as CorePolicy, Fold, Tested } from "#core";
import { RoughcutError } from "../api/error";
import { parse } from "../api/options";
import { type Comparison, type EvaluateSettings, type Evaluation, evaluateEntries } from "../api/validation";
import { readCases } from "./cases";
import { corePolicy } from "./deciding";
import { foldsOf } from "./folds";
import { type CoreMethod, coreMethod } from "./methods";
import { publicTuning } from "./ranking-settings";
import type { Session } from "./session";

/** The values of minConfidence on the curve: every twentieth from 0, and 0.99. */
const CURVE = [...Array.from({ length: 20 }, (_, step) => step / 20), 0.99];
const SIGNIFICANCE = 0.05;

/** What every fold is tested with. */
export interface TestPlan {
  method: CoreMethod;
  policy: CorePolicy;
  curve: number[];
  settings: Evaluation["settings"];
}

type Scored = Omit<Evaluation, "seconds">;

/** There are no folds when a second table is the test. */
function planTest(session: Session, options: EvaluateSettings): { plan: TestPlan; folds: Fold[] } {
  const filled = parse(evaluateEntries, options);
  const { test, ...given } = options;
  const folds = typeof filled.folds === "object" ? Array.from(filled.folds) : filled.folds;
  const dealt = test === undefined && { folds, ...(typeof folds === "number" && { seed: filled.seed }) };
  return {
    plan: {
      method: coreMethod(session, options),
      policy: corePolicy(session, options),
      curve: filled.curve ? CURVE : [],
      settings: { ...given, method: filled.method, ...dealt },
    },
    folds: dealt ? foldsOf(session, filled) : [],
  };
}

function testFolds(session: Session, { method, policy, curve }: TestPlan, folds: Fold[]): Tested[] {
  return session.core.testFolds(session.handle, method, policy, curve, folds);
}

/** `unknown` are the decisions of a second table that the first lacks. Their indices follow the concepts'. */
function scoreFolds(session: Session, plan: TestPlan, results: Tested[], unknown: string[] = []): Scored {
  const { policy, curve, settings } = plan;
  const rounds = "folds" in settings && results.length > 1 ? (settings.repeats ?? 1) : 1;
  const { meanError, samples, ...scored } = session.core.scoreFolds(
    session.handle,
    policy,
    curve,
    results,
    rounds,
    unknown.length,
  );
  const names = [...session.table.concepts.map(({ name }) => name), ...unknown];
  return {
    ...scored,
    ...(!Number.isNaN(meanError) && { meanError }),
    classes: scored.classes.map(({ node, ...scores }) => ({ decision: names[node], ...scores })),
    confusion: scored.confusion.map(({ actual, answer, count, rows }) => ({
      actual: names[actual],
      predicted: names[answer],
      count,
      rows: Array.from(rows),
    })),
    samples: { ...samples, values: Array.from(samples.values), counts: Array.from(samples.counts) },
    tunings: results.flatMap((result) => result.tunings.map(publicTuning)),
    settings,
  };
}

async function testTable(
  session: Session,
  plan: TestPlan,
  source: NonNullable<EvaluateSettings["test"]>,
): Promise<Scored> {
  const { core, handle, table } = session;
  const { cases, actual = [], counts } = await readCases(session, source);
  const tested = actual.map((name, at) => (name === "" ? 0 : (counts?.[at] ?? 1)));
  if (!tested.some((count) => count > 0)) {
    const message = `The second table holds no true decision to score against. Give it a column "${table.decision}".`;
    throw new RoughcutError("no-decision", message, { place: { column: table.decision } });
  }
  const names = [...new Set([...table.concepts.map(({ name }) => name), ...actual.filter(Boolean).sort()])];
  const nodes = new Map(names.map((name, node) => [name, node]));
  const decisions = actual.map((name) => nodes.get(name) ?? 0);
  const result = core.testTable(handle, plan.method, plan.policy, plan.curve, cases, decisions, tested);
  return scoreFolds(session, plan, [result], names.slice(table.concepts.length));
}

function compare(session: Session, evaluations: Evaluation[]): Comparison {
  const foldsKey = (each?: Evaluation) =>
    JSON.stringify([each?.tested, each?.settings?.folds, each?.settings?.seed, each?.samples?.counts]);
  const [first] = Array.isArray(evaluations) ? evaluations : [];
  if (!first?.samples || evaluations.some((each) => foldsKey(each) !== foldsKey(first))) {
    const message =
      "Give a list of results of evaluate, all on the same folds: the same folds, seed, sample and repeats.";
    throw new RoughcutError("bad-option", message);
  }
  const top = evaluations.reduce((best, each) => (each.accuracy > best.accuracy ? each : best));
  const leader = evaluations.indexOf(top);
  const behind = evaluations.map(({ accuracy, samples }) => {
    const p = session.core.pairedTest(top.samples, samples);
    return { difference: top.accuracy - accuracy, p, significant: p < SIGNIFICANCE };
  });
  const beatsAll = behind.length > 1 && behind.every(({ significant }, at) => significant || at === leader);
  return { leader, ...(beatsAll && top.interval.low > top.baseline && { best: leader }), behind };
}

export const validationJobs = { planTest, testFolds, scoreFolds, testTable, compare };
