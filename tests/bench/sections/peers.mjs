/** The jobs that peers do too: through the API, and in Weka. */

import { header, paragraph, percent, ratio, row, time } from "../markdown.mjs";
import { peerJobs } from "../peer-jobs.mjs";
import { allNominal, likeMushroom, namedTable, title } from "../tables.mjs";
import { timeJob } from "../timing.mjs";
import { timeWeka, wekaLacks, wekaVersion } from "../weka.mjs";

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
  if (job === "one greedy reduct") return `length ${answer}`;
  return `${answer} found`;
}

/** @type {import("../command-line.mjs").Section} */
export async function peers(plan) {
  const limits = { repeatFor: plan.quick ? 0 : 0.7, cap: 30 };
  const lack = wekaLacks();
  paragraph("## Against Weka");
  paragraph("Every column is nominal, and `?` is a value.");
  paragraph(lack ? `Weka is skipped: ${lack}.` : `${wekaVersion()}.`);

  for (const [name, standIn] of Object.entries(TABLES)) {
    const table = allNominal(await namedTable(plan, name, standIn));
    header([title(table), "result", "API", "Weka", "Weka / API"], 2);
    for (const [job, run] of Object.entries(peerJobs)) {
      const ours = await timeJob(table, run, limits);
      // The JVM takes longer to warm.
      const peer = WEKA_JOBS[job] && !lack && timeWeka(table.sheet, WEKA_JOBS[job], 5 * limits.repeatFor);
      row([
        job,
        answerOf(job, ours.result),
        time(ours),
        ...(peer
          ? [`${WEKA_JOBS[job]} (${answerOf(job, peer.result)}) ${time(peer)}`, ratio(peer, ours)]
          : ["", ""]),
      ]);
    }
  }
}
