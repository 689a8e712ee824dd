/** The time of a capacity's fit to preferences. */

import { sheetFromRows } from "roughcut";
import { header, paragraph, row, time } from "../markdown.mjs";
import { timeJob } from "../timing.mjs";

const ROWS = 20;

/**
 * Rows of values from 0 to 1, by the falling sum of the minima of neighbouring criteria. That is a 2-additive integral,
 * so a capacity can prefer each row to the next.
 * @param {number} criteria
 * @returns {import("roughcut").Sheet}
 */
function alternatives(criteria) {
  let seed = 1;
  const draw = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 1000) / 1000;
  };
  /** @type {(values: number[]) => number} */
  const worth = (values) => values.slice(1).reduce((sum, value, at) => sum + Math.min(value, values[at]), 0);
  const rows = Array.from({ length: ROWS }, () => Array.from({ length: criteria }, draw));
  return sheetFromRows(
    rows[0].map((_, at) => `c${at}`),
    rows.sort((a, b) => worth(b) - worth(a)).map((values) => values.map(String)),
  );
}

/** @type {import("../command-line.mjs").Section} */
export async function capacities(plan) {
  /** @type {[number, number][]} */
  const preferences = Array.from({ length: ROWS - 1 }, (_, at) => [at + 1, at + 2]);
  const limits = { repeatFor: plan.quick ? 0 : 1, cap: 30 };
  paragraph(`## A capacity fitted to ${preferences.length} preferences`);
  header(["criteria", "fitCapacity", "acceptability"]);
  for (const criteria of [8, 12, 20]) {
    const table = { sheet: alternatives(criteria), options: { decision: null } };
    const fitted = await timeJob(table, (study, call) => study.fitCapacity({ preferences, ...call }), limits);
    const drawn = await timeJob(
      table,
      (study, call) => study.acceptability({ preferences, ...call }),
      limits,
    );
    row([String(criteria), time(fitted), time(drawn)]);
  }
}
