/** The dominance rules and the fitted score, on the tables of a folder's `ordered` folder. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { header, paragraph, percent, row } from "../markdown.mjs";
import { orderedColumns } from "../ordered-tables.mjs";
import { fromFolder, title } from "../tables.mjs";
import { budgetMark, chooseTables, validate } from "../validation.mjs";

const TABLES = ["dbs", "cpu", "mmg", "era", "lev", "windsor"];

/** @type {(method: "dominance" | "score", heading: string) => import("../command-line.mjs").Section} */
const section =
  (method, heading) =>
  async ({ folder = "", quick }) => {
    const inner = join(folder, "ordered");
    if (!existsSync(inner)) return;
    paragraph(`## ${heading}`);
    const width = method === "score" ? 2 : 3;
    header(["table", "percent right", "mean error in grades", "rules"].slice(0, 1 + width));
    /** @type {(figures: number[]) => string[]} */
    const cells = ([accuracy, error, rules]) =>
      [percent(accuracy), error.toFixed(2), rules.toFixed(1)].slice(0, width);
    const sums = [0, 0, 0];
    const names = chooseTables(inner, TABLES, quick);
    for (const name of names) {
      const table = await fromFolder(inner, name);
      const options = { columns: orderedColumns(name, table.text) };
      const score = await validate({ ...table, options }, { method });
      const figures = [score.accuracy, score.meanError ?? NaN, score.ruleCount];
      for (const [at, figure] of figures.entries()) sums[at] += figure;
      row([title(table) + budgetMark(score), ...cells(figures)]);
    }
    row(
      [`mean of ${names.length}`, ...cells(sums.map((sum) => sum / names.length))].map(
        (cell) => `**${cell}**`,
      ),
    );
  };

export const ordered = section("dominance", "Ordered tables");
export const score = section("score", "The fitted score");
