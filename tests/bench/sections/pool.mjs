/** What the queue costs when many calls wait in it. */

import { count, header, paragraph, row, time } from "../markdown.mjs";
import { generated } from "../tables.mjs";
import { timeJob } from "../timing.mjs";

/** @type {import("../command-line.mjs").Section} */
export async function pool(plan) {
  const table = await generated("small", { rows: 20, nominal: 3 });
  const limits = { repeatFor: 0, leastRuns: 2, cap: 30 };
  paragraph("## Many small calls");
  header(["calls of `dependency`", "in turn", "all at once"]);
  for (const length of plan.quick ? [80] : [800, 8_000]) {
    const inTurn = await timeJob(
      table,
      async (study) => {
        for (let done = 0; done < length; done++) await study.dependency(["a1"]);
      },
      limits,
    );
    const atOnce = await timeJob(
      table,
      (study) => Promise.all(Array.from({ length }, () => study.dependency(["a1"]))),
      limits,
    );
    row([count(length), time(inTurn), time(atOnce)]);
  }
}
