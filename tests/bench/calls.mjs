/** Every public call of a study, as it is timed. */

import { conditionsOf, tableOf, withCases } from "./tables.mjs";
import { timeJob } from "./timing.mjs";

/**
 * @typedef {object} Call
 * @property {(study: Study, control: { signal: AbortSignal }, cases: string) => Promise<unknown>} run
 *   `cases` is a CSV of new cases.
 * @property {boolean} [needsNumbers] Whether it applies only when every condition is numeric.
 * @property {boolean} [ordered] Whether it takes the decision as grades, and every number as a gain.
 * @property {number} [mostRows]
 */

/** @typedef {import("roughcut").Study} Study */

export const CASE_COUNT = 200;

/** @type {(cases: string) => import("roughcut").Case} */
function firstCase(cases) {
  const [names, cells] = cases.split("\n", 2).map((line) => line.split(","));
  return Object.fromEntries(names.slice(0, -1).map((name, at) => [name, cells[at]]));
}

/** @type {(study: Study) => string[]} */
const someConditions = (study) => conditionsOf(study).slice(0, 5);

/** @type {(study: Study) => import("roughcut").Condition[]} */
function oneTest({ details: [{ name, values, range }] }) {
  return [range ? { attribute: name, op: ">", value: 50 } : { attribute: name, op: "=", value: values[0] }];
}

/** @type {(study: Study) => import("roughcut").Capacity} */
const capacityOf = (study) =>
  conditionsOf(study).map((name, at, all) => ({ attributes: [name], value: (at + 1) / (2 * all.length) }));

/** @type {(study: Study) => string[]} */
const decisionsOf = (study) => Array.from(study.rowConcepts.slice(0, 1000), (at) => study.concepts[at].name);

/** @type {Record<string, Call>} */
export const calls = {
  dependency: { run: (study, c) => study.dependency(conditionsOf(study), c) },
  "measure, 5 conditions": { run: (study, c) => study.measure(someConditions(study), c) },
  "blocks, 5 conditions": { run: (study, c) => study.blocks(someConditions(study), c) },
  "approximations, 5 conditions": { run: (study, c) => study.approximations(someConditions(study), c) },
  "discernibility, 200 rows": {
    run: (study, c) => study.discernibility(conditionsOf(study), c),
    mostRows: 200,
  },
  associations: { run: (study, c) => study.associations(c) },
  reducts: { run: (study, c) => study.reducts(c) },
  "reduct, greedy": { run: (study, c) => study.reduct(c) },
  "reduct, smallest": { run: (study, c) => study.reduct({ method: "smallest", ...c }) },
  importance: { run: (study, c) => study.importance(c) },
  "rank, top 10": { run: (study, c, cases) => study.rank(firstCase(cases), { top: 10, ...c }) },
  "rank, every row": { run: (study, c, cases) => study.rank(firstCase(cases), c) },
  "rank, top 10, as in the paper": {
    run: (study, c, cases) => study.rank(firstCase(cases), { top: 10, tune: false, ...c }),
  },
  explainScore: { run: (study, c, cases) => study.explainScore(firstCase(cases), 0, c) },
  rankAlternatives: { run: (study, c) => study.rankAlternatives(capacityOf(study), c), needsNumbers: true },
  "rules, strongest": { run: (study, c) => study.rules(c) },
  "rules, LEM2": { run: (study, c) => study.rules({ method: "lem2", ...c }) },
  "rules, CN2": { run: (study, c) => study.rules({ method: "cn2", ...c }) },
  "rules, AQ": { run: (study, c) => study.rules({ method: "aq", ...c }) },
  "rules, short list": { run: (study, c) => study.rules({ method: "list", ...c }) },
  testList: { run: (study, c) => study.testList(c) },
  "rules, dominance": { run: (study, c) => study.rules({ method: "dominance", ...c }), ordered: true },
  dominance: { run: (study, c) => study.dominance(c), ordered: true },
  dominanceReducts: { run: (study, c) => study.dominanceReducts(c), ordered: true },
  contradictions: { run: (study, c) => study.contradictions(c), ordered: true },
  gradeScore: { run: (study, c) => study.gradeScore(c), ordered: true },
  levelSearch: { run: (study, c) => study.levelSearch(c) },
  compareLevels: { run: (study, c) => study.compareLevels(c) },
  valueReducts: { run: (study, c) => study.valueReducts(0, c) },
  matchingRows: { run: (study, c) => study.matchingRows(oneTest(study), c) },
  cuts: { run: (study, c) => study.cuts(conditionsOf(study)[0], c), needsNumbers: true },
  "classify by Choquet": { run: (study, c, cases) => study.classify(cases, c) },
  "classify by strongest rules": {
    run: (study, c, cases) => study.classify(cases, { method: "strength", ...c }),
  },
  smallestChange: { run: (study, c, cases) => study.smallestChange(firstCase(cases), c) },
  rowsToCheck: { run: (study, c) => study.rowsToCheck(c) },
  exportModel: { run: (study, c) => study.exportModel(c) },
  evaluate: { run: (study, c) => study.evaluate(c) },
  "rollUp, 1,000 decisions": { run: (study, c) => study.rollUp(decisionsOf(study), c) },
  "evaluate, Choquet on 1,000 rows": { run: (study, c) => study.evaluate({ sample: 1000, ...c }) },
  suggestThresholds: { run: (study, c) => study.suggestThresholds(c) },
  suggestTree: { run: (study, c) => study.suggestTree(c) },
};

/** @type {(call: Call, shape: import("./tables.mjs").Shape) => boolean} */
export const applies = (call, shape) =>
  !(call.needsNumbers && shape.nominal) && !(call.ordered && !shape.numeric);

/**
 * The options under which a call opens a generated table. Every column but the last is a condition.
 * @param {Call} call
 * @param {import("./tables.mjs").Shape} shape
 * @returns {import("roughcut").TableOptions}
 */
export function optionsFor({ ordered }, { nominal = 0, numeric = 0, codes = [] }) {
  /** @type {Record<string, import("roughcut").ColumnOptions>} */
  const columns = ordered ? { class: { role: "decision", type: "ordinal" } } : {};
  for (let at = 0; at < nominal + numeric + codes.length; at++) {
    const isGain = ordered && at >= nominal && at < nominal + numeric;
    columns[`a${at + 1}`] = { role: "condition", ...(isGain && { direction: "gain" }) };
  }
  return { columns };
}

/**
 * Runs calls on two small tables, so that a job that is timed only once meets optimised code.
 * @param {Call[]} chosen
 * @returns {Promise<void>}
 */
export async function warmUp(chosen) {
  for (const shape of [
    { rows: 200, nominal: 10, depth: 2 },
    { rows: 200, numeric: 5 },
  ]) {
    const { text, cases } = withCases(shape, CASE_COUNT);
    const table = await tableOf("warm-up", text);
    for (const call of chosen.filter((call) => applies(call, shape))) {
      await timeJob(
        { ...table, options: optionsFor(call, shape) },
        (study, control) => call.run(study, control, cases),
        { repeatFor: 0.05, cap: 10 },
      );
    }
  }
}
