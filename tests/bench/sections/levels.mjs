/** The level search against fixed levels, on the tables that have a tree. */

import { count, header, paragraph, percent, row } from "../markdown.mjs";
import { fromFolder, treeOf } from "../tables.mjs";
import { budgetMark, chooseTables, validate } from "../validation.mjs";

const TABLES = ["glass", "ecoli", "mpg", "anuran", "epa-vehicles"];

/** A column that nearly gives the decision away, by table. @type {Record<string, string | undefined>} */
const IGNORED = { mpg: "model" };

/** @type {Record<string, import("roughcut").MethodSettings>} */
const WAYS = {
  "top level only": { method: "strength", level: 1 },
  "leaves only": { method: "strength" },
  "the paper's search": { method: "levelSearch" },
  "suggested thresholds": { method: "levelSearch", tune: true },
  "the short list": { method: "list" },
};

/** @type {import("../command-line.mjs").Section} */
export async function levels({ folder = "", quick }) {
  paragraph("## The level search against fixed levels");
  const names = chooseTables(folder, TABLES, quick).filter((name) => treeOf(folder, name));
  if (names.length === 0) return paragraph("Skipped: no table has a NAME.tree.txt beside it.");
  header(["table", "rules for", "hierarchical F", "% right at the level given", "mean depth", "rules"], 2);
  const verdicts = [];
  for (const name of names) {
    const ignored = IGNORED[name];
    const table = await fromFolder(folder, name, {
      tree: treeOf(folder, name),
      columns: ignored ? { [ignored]: { role: "ignore" } } : {},
    });
    const label = ignored ? `${name}, without \`${ignored}\`` : name;
    const scores = [];
    for (const [way, settings] of Object.entries(WAYS)) {
      const score = await validate(table, settings);
      const { f, rightAtLevel, meanDepth } = score.hierarchical;
      const figures = [f.toFixed(3), percent(rightAtLevel), meanDepth.toFixed(2), count(score.ruleCount)];
      row([scores.length === 0 ? label : "", way + budgetMark(score), ...figures]);
      scores.push(score);
    }
    const [, leaves, , suggested] = scores;
    const gain = suggested.hierarchical.f - leaves.hierarchical.f;
    const share = suggested.ruleCount / leaves.ruleCount;
    const met = gain >= 0 && share <= 0.5;
    verdicts.push([label, `${gain < 0 ? "" : "+"}${gain.toFixed(4)}`, percent(share), met ? "yes" : "no"]);
  }
  header(["suggested against leaves only", "change in F", "% of the rules", "F as high, with at most half"]);
  for (const cells of verdicts) row(cells);
}
