/** `npm run bench`: prints the tables of docs/performance.md. */

import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { readCommandLine } from "./command-line.mjs";
import { count, paragraph } from "./markdown.mjs";
import { everyCall } from "./sections/calls.mjs";
import { capacities } from "./sections/capacities.mjs";
import { growth } from "./sections/growth.mjs";
import { codes, hard } from "./sections/hard.mjs";
import { large } from "./sections/large.mjs";
import { hardPage, page } from "./sections/page.mjs";
import { peers } from "./sections/peers.mjs";
import { pool } from "./sections/pool.mjs";

const { plan, chosen } = readCommandLine(
  { hard, codes, "hard-page": hardPage, peers, capacities, calls: everyCall, large, growth, pool, page },
  "npm run bench -- [folder of CSVs] [--only=section,...] [--quick]",
);

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${count(totalmem() / 2 ** 30)} GB, ${type()};`,
  `Node ${process.versions.node} (V8 ${process.versions.v8}). Load at the start: ${loadavg()[0].toFixed(1)}.`,
);
paragraph(
  "Each run is on a fresh study with one worker, and leaves out opening it. A short job is repeated, and its time is the median of the runs after the first third.",
);
if (plan.quick) paragraph("**A quick run on small generated tables: it only checks the instruments.**");
for (const section of chosen) {
  await section(plan);
  console.error(`[${count(process.uptime())} s so far]`);
}
