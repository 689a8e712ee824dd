/** Whether the methods with rules are as sure as they are right, on the noisy tables. */

import { header, paragraph, percent, row } from "../markdown.mjs";
import { noisyTables, title } from "../tables.mjs";
import { pooled, validate } from "../validation.mjs";

/** Every fold is calibrated by further trainings, which on larger tables would take minutes. */
const MAX_ROWS = 2000;

/** @type {Record<string, import("roughcut").Method>} */
const METHODS = { "short list": "list", "strongest rules": "strength", LEM2: "lem2", CN2: "cn2", AQ: "aq" };

/** @type {import("../command-line.mjs").Section} */
export async function confidence({ folder = "", quick }) {
  const tables = (await Promise.all(quick ? [] : noisyTables(folder))).filter(
    ({ sheet }) => sheet.rowCount <= MAX_ROWS,
  );
  if (tables.length === 0) return;
  paragraph("## The confidence of rules");
  paragraph("Each cell is the mean confidence, and then the percent right.");
  header(["table", ...Object.keys(METHODS)]);
  /** @type {(bins: import("../validation.mjs").Bin[]) => string} */
  const cell = (bins) => `${percent(pooled(bins).confidence)} / ${percent(pooled(bins).right)}`;
  const all = Object.values(METHODS).map(() => /** @type {import("../validation.mjs").Bin[]} */ ([]));
  for (const table of tables) {
    const cells = [];
    for (const [at, method] of Object.values(METHODS).entries()) {
      const { calibration } = await validate(table, { method, curve: true });
      all[at].push(...calibration);
      cells.push(cell(calibration));
    }
    row([title(table), ...cells]);
  }
  for (const [from, to] of [
    [0, 0.6],
    [0.6, 0.8],
    [0.8, 0.9],
    [0.9, 1],
  ]) {
    const within = all.map((bins) => bins.filter(({ confidence }) => confidence > from && confidence <= to));
    row([`**all answers at ${from * 100} to ${to * 100}%**`, ...within.map(cell)]);
  }
}
