/** The jobs that peers do too. Each gives one number, which sums up its result. */

import { tenFolds } from "./tables.mjs";

/** @typedef {import("./timing.mjs").Job<number>} Job */

/** @type {(method: import("roughcut").RuleMethod) => Job} */
const countRules = (method) => async (study, c) => (await study.rules({ method, ...c })).rules.length;

/** @type {Record<string, Job>} */
export const peerJobs = {
  "strongest rules": async (study, c) => {
    const { rules, exact } = await study.rules(c);
    if (!exact) console.error("The work budget cut the strongest rules short: they are not exact.");
    return rules.length;
  },
  "all reducts": async (study, c) => (await study.reducts(c)).reducts.length,
  "one greedy reduct": async (study, c) => (await study.reduct(c)).attributes.length,
  LEM2: countRules("lem2"),
  CN2: countRules("cn2"),
  AQ: countRules("aq"),
  "Choquet, ten folds": async (study, c) =>
    (await study.evaluate({ tune: false, folds: tenFolds(study), ...c })).accuracy,
};
