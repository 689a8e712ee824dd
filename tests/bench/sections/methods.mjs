/** The accuracy of each method, by table and on average. */

import { header, paragraph, percent, row } from "../markdown.mjs";
import { fromFolder, title } from "../tables.mjs";
import { budgetMark, chooseTables, validate } from "../validation.mjs";

export const TABLES = [
  ...["zoo", "vote", "breast-cancer", "lymphography", "soybean", "car", "tic-tac-toe"],
  ...["iris", "wine", "glass", "ecoli", "diabetes", "heart"],
];

/** @type {Record<string, import("roughcut").MethodSettings>} */
const METHODS = {
  "Choquet, fitted": {},
  "Choquet, as in the paper": { tune: false },
  "strongest rules": { method: "strength" },
  LEM2: { method: "lem2" },
  CN2: { method: "cn2" },
  AQ: { method: "aq" },
};

/** The table that the R package RoughSets has no figure for, by method, so that means can be compared. */
const LEFT_OUT = { LEM2: "ecoli", CN2: "diabetes" };

/** @type {import("../command-line.mjs").Section} */
export async function methods({ folder = "", quick }) {
  const labels = Object.keys(METHODS);
  paragraph("## Percent right, by method");
  header(["table", ...labels]);
  /** @type {{ name: string, accuracies: number[] }[]} */
  const results = [];
  for (const name of chooseTables(folder, TABLES, quick)) {
    const table = await fromFolder(folder, name);
    const scores = [];
    for (const settings of Object.values(METHODS)) scores.push(await validate(table, settings));
    results.push({ name, accuracies: scores.map(({ accuracy }) => accuracy) });
    row([title(table), ...scores.map((score) => percent(score.accuracy) + budgetMark(score))]);
  }
  if (results.length < 2) return;

  /** @type {(kept: typeof results, method: number) => string} */
  const mean = (kept, method) =>
    `**${percent(kept.reduce((sum, { accuracies }) => sum + accuracies[method], 0) / kept.length)}**`;
  row([`**mean of ${results.length}**`, ...labels.map((_, at) => mean(results, at))]);
  for (const [method, leftOut] of Object.entries(LEFT_OUT)) {
    const kept = results.filter(({ name }) => name !== leftOut);
    if (kept.length === results.length) continue;
    const cells = labels.map((label, at) => (label === method ? mean(kept, at) : ""));
    row([`**mean of ${kept.length}, without ${leftOut}**`, ...cells]);
  }
}
