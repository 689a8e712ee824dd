/** The tables that are measured: a folder's, and generated ones. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { readTable } from "roughcut";
import { generate } from "../api/generated.mjs";
import { count } from "./markdown.mjs";

/**
 * @typedef {object} Table
 * @property {string} name
 * @property {string} text
 * @property {import("roughcut").Sheet} sheet The text, read already.
 * @property {import("roughcut").TableOptions} options
 */

/**
 * What `generate` takes.
 * @typedef {{ rows: number }
 *   & Partial<Record<"nominal" | "numeric" | "values" | "depth" | "classes" | "signal" | "noise" | "answers", number>>
 *   & { codes?: number[] }} Shape
 */

/** @satisfies {Record<string, Shape>} */
export const shapes = {
  long: { rows: 100_000, nominal: 12, signal: 0.7 },
  wide: { rows: 3_000, nominal: 60, signal: 0.3 },
  noisy: { rows: 10_000, nominal: 12, noise: 0.2 },
  numeric: { rows: 5_000, numeric: 30 },
  "many-class": { rows: 10_000, nominal: 15, values: 6, classes: 200, signal: 0.8 },
  "deep-treed": { rows: 10_000, nominal: 12, numeric: 3, depth: 8, signal: 0.8 },
};

/** The shapes on which a method is likeliest to be slow. @satisfies {Record<string, Shape>} */
export const hardShapes = {
  mixed: { rows: 10_000, nominal: 10, numeric: 10, signal: 0.4, noise: 0.15 },
  survey: { rows: 2_000, numeric: 150, answers: 5, signal: 0.15, noise: 0.1 },
  "very wide": { rows: 100, numeric: 1_999, signal: 0.2 },
};

/** Noisy rows with a postcode for every four, and a product code for every eight. @type {(rows: number) => Shape} */
export const withCodes = (rows) => ({
  rows,
  nominal: 6,
  numeric: 2,
  codes: [rows / 4, rows / 8],
  noise: 0.2,
});

const QUICK_SHRINK = 50;

/** @type {(shape: Shape, plan: { quick: boolean }) => Shape} */
export const sized = (shape, { quick }) =>
  quick
    ? { ...shape, rows: Math.max(40, shape.rows / QUICK_SHRINK), numeric: Math.min(shape.numeric ?? 0, 20) }
    : shape;

/** @type {(name: string, text: string, options?: Table["options"]) => Promise<Table>} */
export const tableOf = async (name, text, options = {}) => ({
  name,
  text,
  sheet: (await readTable(text)).sheet,
  options,
});

/** @type {(name: string, shape: Shape) => Promise<Table>} */
export const generated = (name, shape) => tableOf(name, generate(shape));

/**
 * A generated table's text, and that of more rows drawn in the same way, to serve as new cases.
 * @param {Shape} shape
 * @param {number} caseCount
 * @returns {{ text: string, cases: string }}
 */
export function withCases(shape, caseCount) {
  const lines = generate({ ...shape, rows: shape.rows + caseCount }).split("\n");
  const cases = [lines[0], ...lines.splice(-caseCount)].join("\n");
  return { text: lines.join("\n"), cases };
}

/** @type {(folder?: string) => string[]} */
export const namesIn = (folder) =>
  (folder ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".csv"))
    .map((file) => file.slice(0, -4));

/** @type {(folder: string, name: string) => string | undefined} */
export function treeOf(folder, name) {
  const file = join(folder, `${name}.tree.txt`);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

/** @type {(folder: string, name: string, options?: Table["options"]) => Promise<Table>} */
export const fromFolder = (folder, name, options) =>
  tableOf(name, readFileSync(join(folder, `${name}.csv`), "utf8"), options);

/** The tables of the folder's `noisy` folder, in any format. @type {(folder: string) => Promise<Table>[]} */
export function noisyTables(folder) {
  const noisy = join(folder, "noisy");
  const files = existsSync(noisy) ? readdirSync(noisy).sort() : [];
  return files.map((file) => tableOf(parse(file).name, readFileSync(join(noisy, file), "utf8")));
}

/**
 * The folder's table, with its tree. When it is absent, and in a quick run, a generated one takes its place.
 * @param {import("./command-line.mjs").Plan} plan
 * @param {string} name
 * @param {Shape} standIn
 * @returns {Promise<Table>}
 */
export function namedTable(plan, name, standIn) {
  const { folder, quick } = plan;
  if (folder && !quick && namesIn(folder).includes(name)) {
    return fromFolder(folder, name, { tree: treeOf(folder, name) });
  }
  return generated(`generated in place of ${name}`, sized(standIn, plan));
}

/** @type {Shape} */
export const likeMushroom = { rows: 8_000, nominal: 22, values: 6, classes: 2, signal: 0.8 };

/** @type {(table: Table) => Table} */
export function allNominal(table) {
  /** @type {import("roughcut").ColumnOptions} */
  const nominal = { role: "condition", type: "nominal" };
  const columns = Object.fromEntries(table.sheet.columns.slice(0, -1).map(({ name }) => [name, nominal]));
  return { ...table, options: { ...table.options, columns } };
}

/** @type {(table: Table) => string} */
export const title = ({ name, sheet }) => `${name} (${count(sheet.rowCount)} × ${sheet.columns.length - 1})`;

/** @type {(study: import("roughcut").Study) => string[]} */
export const conditionsOf = (study) =>
  study.columns.filter(({ role }) => role === "condition").map(({ name }) => name);

/** Row i is in fold i mod 10. @type {(study: import("roughcut").Study) => Uint32Array} */
export const tenFolds = (study) => new Uint32Array(study.rowCount).map((_, row) => row % 10);
