/** The default ranking: how often it is right, and whether it is as sure as it is right. */

import { count, header, paragraph, percent, row } from "../markdown.mjs";
import { fromFolder, noisyTables, title } from "../tables.mjs";
import { chooseTables, pooled, validate } from "../validation.mjs";
import { TABLES } from "./methods.mjs";

/** @typedef {import("roughcut").Evaluation["calibration"][number]} Bin */

/**
 * @param {string} heading
 * @param {import("../tables.mjs").Table[]} tables
 * @returns {Promise<Bin[]>} The answers on all the tables, by confidence.
 */
async function report(heading, tables) {
  if (tables.length === 0) return [];
  paragraph(`## The fitted ranking on ${heading}`);
  header(["table", "% right", "mean confidence"]);
  const bins = [];
  const wholes = [];
  for (const table of tables) {
    const { calibration } = await validate(table, { curve: true });
    bins.push(...calibration.filter((bin) => bin.count > 0));
    const whole = pooled(calibration.filter((bin) => bin.count > 0));
    wholes.push({ ...whole, count: 1 });
    row([title(table), percent(whole.right), percent(whole.confidence)]);
  }
  const { right, confidence } = pooled(wholes);
  row([`**mean of ${tables.length}**`, `**${percent(right)}**`, `**${percent(confidence)}**`]);
  return bins;
}

/** @type {import("../command-line.mjs").Section} */
export async function ranking({ folder = "", quick }) {
  const groups = {
    "noisy tables": quick ? [] : noisyTables(folder),
    "the usual tables": chooseTables(folder, TABLES, quick).map((name) => fromFolder(folder, name)),
  };
  const bins = [];
  for (const [heading, tables] of Object.entries(groups))
    bins.push(...(await report(heading, await Promise.all(tables))));

  paragraph("## Its answers on all those tables, by confidence");
  header(["confidence", "answers", "mean confidence", "% right"]);
  for (let tenth = 0; tenth < 10; tenth++) {
    const own = bins.filter(({ confidence }) => Math.min(9, Math.floor(confidence * 10)) === tenth);
    if (own.length === 0) continue;
    const all = pooled(own);
    row([
      `${tenth * 10} to ${tenth * 10 + 10}%`,
      count(all.count),
      percent(all.confidence),
      percent(all.right),
    ]);
  }
}
