/** Time and peak memory of one call, in a process of its own. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Footprint
 * @property {import("./markdown.mjs").Time} open
 * @property {import("./markdown.mjs").Time} call
 * @property {import("./markdown.mjs").Time} [warm] After a fresh engine's call, the same on a new study.
 * @property {number} megabytes The process's peak resident memory, with Node and the file's bytes.
 */

const child = fileURLToPath(new URL("memory-child.mjs", import.meta.url));

/**
 * @param {{ text: string, cases: string, options?: import("roughcut").TableOptions }} table
 * @param {string} call A name in `calls`.
 * @param {number} cap
 * @param {"fresh" | ""} [engine] A fresh one has run nothing yet. Any other has made the call on small tables.
 * @returns {Footprint}
 */
export function footprint({ text, cases, options = {} }, call, cap, engine = "") {
  const folder = mkdtempSync(join(tmpdir(), "roughcut-bench-"));
  try {
    writeFileSync(join(folder, "table.csv"), text);
    writeFileSync(join(folder, "cases.csv"), cases);
    writeFileSync(join(folder, "options.json"), JSON.stringify(options));
    // A process inherits the peak memory of the one that it was forked from, so a small shell goes between.
    const command = ["-c", '"$@"; exit', "sh", process.execPath, child, folder, call, String(cap), engine];
    return JSON.parse(execFileSync("sh", command, { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
