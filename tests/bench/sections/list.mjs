/** The short list: how often it is right, how sure it is, and how long. */

import { header, paragraph, percent, row } from "../markdown.mjs";
import { fromFolder, namesIn, noisyTables, title } from "../tables.mjs";
import { chooseTables, validate } from "../validation.mjs";
import { TABLES } from "./methods.mjs";

/** @type {(figures: number[]) => string[]} */
const cellsOf = ([right, confidence, ...lengths]) => [
  percent(right),
  percent(confidence),
  ...lengths.map((length) => length.toFixed(1)),
];

/** @type {import("../command-line.mjs").Section} */
export async function list({ folder = "", quick }) {
  const groups = {
    "noisy tables": quick ? [] : noisyTables(folder),
    "usual tables": chooseTables(folder, TABLES, quick).map((name) => fromFolder(folder, name)),
    "large tables": !quick && namesIn(folder).includes("adult") ? [fromFolder(folder, "adult")] : [],
  };
  paragraph("## The short list");
  header(["table", "% right", "mean confidence", "rules", "conditions"]);
  for (const [group, tables] of Object.entries(groups)) {
    const means = [0, 0, 0, 0];
    for (const table of await Promise.all(tables)) {
      const score = await validate(table, { method: "list", curve: true });
      const sure = score.calibration.reduce((sum, bin) => sum + bin.count * bin.confidence, 0) / score.tested;
      const figures = [score.accuracy, sure, score.ruleCount, score.conditionCount];
      for (const [at, figure] of figures.entries()) means[at] += figure / tables.length;
      row([title(table), ...cellsOf(figures)]);
    }
    if (tables.length > 1)
      row([`mean of the ${tables.length} ${group}`, ...cellsOf(means)].map((cell) => `**${cell}**`));
  }
}
