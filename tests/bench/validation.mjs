/** Ten-fold validation of several methods on a folder's tables. */

import { statSync } from "node:fs";
import { join } from "node:path";
import { open } from "roughcut";
import { namesIn, tenFolds } from "./tables.mjs";

const QUICK_BYTES = 15_000;

/**
 * The usual tables that the folder has, or if it has none of them, all its tables. A quick run keeps the small ones.
 * @param {string} folder
 * @param {string[]} usual
 * @param {boolean} quick
 * @returns {string[]}
 */
export function chooseTables(folder, usual, quick) {
  const all = namesIn(folder);
  const present = usual.filter((name) => all.includes(name));
  const names = present.length > 0 ? present : all;
  return names.filter((name) => !quick || statSync(join(folder, `${name}.csv`)).size < QUICK_BYTES);
}

/**
 * @param {import("./tables.mjs").Table} table
 * @param {import("roughcut").MethodSettings} settings
 * @returns {Promise<import("roughcut").Evaluation>}
 */
export async function validate({ text, options }, settings) {
  const study = await open({ table: text, ...options });
  try {
    return await study.evaluate({ ...settings, folds: tenFolds(study) });
  } finally {
    study.close();
  }
}

/** @type {(evaluation: import("roughcut").Evaluation) => string} */
export const budgetMark = ({ exact }) => (exact ? "" : " †");

/** @typedef {import("roughcut").Evaluation["calibration"][number]} Bin */

/** @type {(bins: Bin[]) => Bin} */
export function pooled(bins) {
  const total = bins.reduce((sum, bin) => sum + bin.count, 0);
  /** @type {(figure: "confidence" | "right") => number} */
  const mean = (figure) => bins.reduce((sum, bin) => sum + bin.count * bin[figure], 0) / total;
  return { count: total, confidence: mean("confidence"), right: mean("right") };
}
