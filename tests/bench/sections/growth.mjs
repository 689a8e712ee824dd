/** Time and peak memory at ten times the rows. */

import { CASE_COUNT } from "../calls.mjs";
import { count, header, memory, paragraph, ratio, row, time } from "../markdown.mjs";
import { footprint } from "../memory.mjs";
import { shapes, sized, withCases } from "../tables.mjs";

const MAIN_CALLS = [
  "dependency",
  "reducts",
  "importance",
  "rank, top 10",
  "evaluate, Choquet on 1,000 rows",
  "rules, strongest",
  "rules, LEM2",
  "levelSearch",
];

/** @type {import("../command-line.mjs").Section} */
export async function growth(plan) {
  const shape = sized({ ...shapes.long, rows: 20_000, depth: 2 }, plan);
  const sizes = [shape.rows, 10 * shape.rows];
  const tables = sizes.map((rows) => withCases({ ...shape, rows }, CASE_COUNT));
  const labels = sizes.map((rows) => `${count(rows)} rows`);
  paragraph("## Ten times the rows");
  paragraph(
    `A generated table of ${shape.nominal} nominal conditions. Each figure is one run in a new process, whose peak memory includes Node itself.`,
  );
  header(["call", ...labels, "growth", ...labels.map((label) => `memory, ${label}`)]);
  for (const call of MAIN_CALLS) {
    const [small, large] = tables.map((table) => footprint(table, call, 20));
    const peaks = [small, large].map(({ megabytes }) => memory(megabytes));
    if (call === MAIN_CALLS[0]) {
      row(["open, from CSV", time(small.open), time(large.open), ratio(large.open, small.open), "", ""]);
    }
    row([call, time(small.call), time(large.call), ratio(large.call, small.call), ...peaks]);
  }
}
