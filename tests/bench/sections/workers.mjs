/** What a second worker gains. */

import { deepStrictEqual } from "node:assert";
import { availableParallelism } from "node:os";
import { header, paragraph, ratio, row, time } from "../markdown.mjs";
import { sized, tableOf, title, withCases } from "../tables.mjs";
import { timeJob } from "../timing.mjs";

const SHAPE = { rows: 10_000, nominal: 14, depth: 4, signal: 0.6, noise: 0.2 };

/** @type {import("../command-line.mjs").Section} */
export async function workers(plan) {
  paragraph("## Two workers");
  if (availableParallelism() < 2) return paragraph("Skipped: this machine has one core.");
  const shape = sized(SHAPE, plan);
  const { text, cases } = withCases(shape, shape.rows);
  const table = await tableOf("A noisy generated table of 16 classes", text);
  /** @type {Record<string, import("../timing.mjs").Job<unknown>>} */
  const jobs = {
    "folds: evaluate by Choquet": async (study, c) => ({ ...(await study.evaluate(c)), seconds: 0 }),
    "concepts: strongest rules": (study, c) => study.rules(c),
    "cases: classify as many cases as rows": (study, c) => study.classify(cases, c),
  };
  const limits = { repeatFor: plan.quick ? 0 : 4, cap: 30, leastRuns: 2 };
  paragraph(`${title(table)}. The results of one worker and of two are checked to be equal.`);
  header(["work split by", "one worker", "two workers", "speed-up"]);
  for (const [name, job] of Object.entries(jobs)) {
    const one = await timeJob(table, job, limits, 1);
    const two = await timeJob(table, job, limits, 2);
    if (one.result && two.result) deepStrictEqual(two.result, one.result, `Two workers differ on ${name}.`);
    row([name, time(one), time(two), ratio(one, two)]);
  }
}
