/** Each method's default call on the shapes where it is likeliest to be slow, in an engine that has run nothing yet. */

import { CASE_COUNT, calls, optionsFor } from "../calls.mjs";
import { count, header, memory, paragraph, ratio, row, time } from "../markdown.mjs";
import { footprint } from "../memory.mjs";
import { hardShapes, sized, withCases, withCodes } from "../tables.mjs";

const DEFAULT_CALLS = [
  "rank, top 10",
  "classify by Choquet",
  "evaluate",
  "importance",
  "reducts",
  "rules, short list",
  "rules, strongest",
  "classify by strongest rules",
  "rules, LEM2",
  "rules, dominance",
  "gradeScore",
];
/** These only sample a long table, or repeat another call's work on it. */
const FURTHER_CALLS = ["levelSearch", "dominanceReducts", "smallestChange", "rowsToCheck"];

/**
 * Generates a table once, for many calls.
 * @param {import("../tables.mjs").Shape} shape
 * @param {number} cap
 * @returns {(call: string) => import("../memory.mjs").Footprint}
 */
function freshCalls(shape, cap) {
  const table = withCases(shape, CASE_COUNT);
  return (call) => footprint({ ...table, options: optionsFor(calls[call], shape) }, call, cap, "fresh");
}

/** @type {(footprint: import("../memory.mjs").Footprint) => string} */
const firstAndWarm = ({ call, warm }) => (warm ? `${time(call)} / ${time(warm)}` : time(call));

/** @type {import("../command-line.mjs").Section} */
export async function hard(plan) {
  const columns = Object.entries(hardShapes).map(([name, full]) => {
    /** @type {import("../tables.mjs").Shape} */
    const shape = sized(full, plan);
    const { rows, nominal = 0, numeric = 0 } = shape;
    return { title: `${name}, ${count(rows)} × ${count(nominal + numeric)}`, measure: freshCalls(shape, 10) };
  });
  paragraph("## Default calls");
  header(["first call / warm", ...columns.map(({ title }) => title)]);
  for (const call of [...DEFAULT_CALLS, ...FURTHER_CALLS]) {
    row([call, ...columns.map(({ measure }) => firstAndWarm(measure(call)))]);
  }
}

/** @type {import("../command-line.mjs").Section} */
export async function codes(plan) {
  const sizes = plan.quick ? [200, 2_000] : [20_000, 200_000];
  const measures = sizes.map((rows) => freshCalls(withCodes(rows), 15));
  paragraph("## Many-valued columns");
  header(["first call / warm", ...sizes.map((rows) => `${count(rows)} rows`), "growth", "peak memory"]);
  for (const call of DEFAULT_CALLS) {
    const both = measures.map((measure) => measure(call));
    const peaks = both.map(({ megabytes }) => memory(megabytes)).join(" → ");
    row([call, ...both.map(firstAndWarm), ratio(both[1].call, both[0].call), peaks]);
  }
}
