/** The jobs that peers do too: through the API, in the native build, and in Weka. */

import { strictEqual } from "node:assert";
import { header, paragraph, percent, ratio, row, time } from "../markdown.mjs";
import { peerJobs } from "../peer-jobs.mjs";
import { native, timeProgram, versionOf, weka } from "../programs.mjs";
import { loadCoding } from "../source.mjs";
import { allNominal, likeMushroom, namedTable, title } from "../tables.mjs";
import { timeJob, timeOpen } from "../timing.mjs";

/** Each with the shape of its stand-in. */
const TABLES = {
  mushroom: likeMushroom,
  nursery: { rows: 13_000, nominal: 8, classes: 5, signal: 0.8 },
  "kr-vs-kp": { rows: 3_200, nominal: 36, values: 2, classes: 2, signal: 0.8 },
};

/** @type {Record<string, string>} */
const WEKA_JOBS = { "strongest rules": "JRip", "Choquet, ten folds": "IBk" };

/** @type {(job: string, answer?: number) => string} */
function answerOf(job, answer) {
  if (answer === undefined) return "";
  if (job === "Choquet, ten folds") return `${percent(answer)}% right`;
  if (job === "positive region") return `${percent(answer)}% of rows`;
  if (job === "one greedy reduct") return `length ${answer}`;
  return `${answer} found`;
}

/** @type {import("../command-line.mjs").Section} */
export async function peers(plan) {
  const limits = { repeatFor: plan.quick ? 0 : 0.7, cap: 30 };
  const { codeSheet } = await loadCoding();
  paragraph("## Against the native build and Weka");
  paragraph(
    "Every column is nominal, and `?` is a value. The native build and Weka get the table as the API coded it, and the native answers are checked to equal the API's. Only the API's times include the messages to and from a worker.",
  );
  for (const [name, program] of Object.entries({ "The native build": native, "The peer": weka })) {
    const lack = program.lacks();
    paragraph(lack ? `${name} is skipped: ${lack}.` : `${name}: ${versionOf(program)}.`);
  }

  for (const [name, standIn] of Object.entries(TABLES)) {
    const table = allNominal(await namedTable(plan, name, standIn));
    const coded = codeSheet(table.sheet, table.options).table;
    header([title(table), "result", "API", "native", "API / native", "Weka", "Weka / API"], 2);
    const opened = await timeOpen({ table: table.sheet, ...table.options }, limits);
    row(["open, after reading", "codes values, merges equal rows", time(opened), "", "", "", ""]);
    const idle = await timeJob(table, (study) => study.rollUp([]), limits);
    row(["an empty call", "the messages alone", time(idle), "", "", "", ""]);

    for (const [job, run] of Object.entries(peerJobs)) {
      const ours = await timeJob(table, run, limits);
      const built = !native.lacks() && !ours.cancelled && timeProgram(native, coded, job, limits.repeatFor);
      if (built) strictEqual(built.result, ours.result, `The builds differ on ${job} for ${table.name}.`);
      // The JVM takes longer to warm.
      const peer =
        WEKA_JOBS[job] && !weka.lacks() && timeProgram(weka, coded, WEKA_JOBS[job], 5 * limits.repeatFor);
      row([
        job,
        answerOf(job, ours.result),
        time(ours),
        ...(built ? [time(built), ratio(ours, built)] : ["", ""]),
        ...(peer
          ? [`${WEKA_JOBS[job]} (${answerOf(job, peer.result)}) ${time(peer)}`, ratio(peer, ours)]
          : ["", ""]),
      ]);
    }
  }
}
