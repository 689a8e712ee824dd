/** The tables on which the peers give up, and one of a million rows. */

import { calls, warmUp } from "../calls.mjs";
import { count, header, memory, paragraph, percent, row, time } from "../markdown.mjs";
import { footprint } from "../memory.mjs";
import { allNominal, namedTable, sized, title, withCases } from "../tables.mjs";
import { timeJob } from "../timing.mjs";

/** @typedef {import("../timing.mjs").Job<string>} Job */

const LIMITS = { repeatFor: 0, cap: 60 };

/** @type {(set: { rules: unknown[], exact: boolean, covered: number }) => string} */
const describe = ({ rules, exact, covered }) =>
  `${count(rules.length)} rules, ${percent(covered)}% of rows covered, ${exact ? "exact" : "cut short by the budget"}`;

/** @type {Record<string, Job>} */
const onConnect4 = {
  "all reducts": async (study, control) => {
    const { reducts, complete } = await study.reducts(control);
    return `${count(reducts.length)} reducts, ${complete ? "complete" : "cut short"}`;
  },
  LEM2: (study, control) => study.rules({ method: "lem2", ...control }).then(describe),
  "strongest rules": (study, control) => study.rules(control).then(describe),
};

/** @type {Job} */
const levelSearch = (study, control) => study.levelSearch(control).then(describe);

/** Each with the shape of its stand-in. */
const SEARCHED = {
  "epa-vehicles": { rows: 33_000, nominal: 4, numeric: 5, values: 10, depth: 4, signal: 0.8 },
  adult: { rows: 49_000, nominal: 8, numeric: 6, values: 8, classes: 2, noise: 0.2 },
  letter: { rows: 20_000, numeric: 16, classes: 26, signal: 0.8 },
};

const MILLION = {
  nominal: { rows: 1_000_000, nominal: 20, values: 6 },
  numeric: { rows: 1_000_000, numeric: 20 },
};

/** @type {(table: import("../tables.mjs").Table, name: string, job: Job) => Promise<void>} */
async function report(table, name, job) {
  const timed = await timeJob(table, job, LIMITS);
  row([title(table), name, timed.result ?? "", time(timed)]);
}

/** @type {import("../command-line.mjs").Section} */
export async function large(plan) {
  await warmUp([calls.reducts, calls["rules, LEM2"], calls.levelSearch]);
  paragraph("## Large tables");
  header(["table", "job", "result", "time"], 3);
  const connect4 = await namedTable(plan, "connect-4", { rows: 67_500, nominal: 42, values: 3, signal: 0.8 });
  for (const [name, job] of Object.entries(onConnect4)) await report(allNominal(connect4), name, job);
  for (const [name, standIn] of Object.entries(SEARCHED)) {
    await report(await namedTable(plan, name, standIn), "level search", levelSearch);
  }

  header(["generated table", "CSV", "open", "rank, top 10", "peak memory of the process"]);
  for (const [kind, full] of Object.entries(MILLION)) {
    const shape = sized(full, plan);
    const table = withCases(shape, 1);
    const { open, call, megabytes } = footprint(table, "rank, top 10", LIMITS.cap);
    const size = memory(table.text.length / 2 ** 20);
    row([`${count(shape.rows)} × 20, ${kind}`, size, time(open), time(call), memory(megabytes)]);
  }
}
