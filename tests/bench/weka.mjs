/**
 * Runs Weka beside the package. WekaRuns.java takes a job and the seconds to repeat it for as arguments, and a table
 * on its input. It prints "seconds answer" for each run; given no arguments, it prints its version.
 */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, root } from "../../wasm/toolchain/shell.mjs";
import { typical } from "./timing.mjs";

/** @typedef {import("roughcut").Sheet} Sheet */

/**
 * ARFF in which a missing cell is an ordinary value, as it is for the engine.
 * @param {Sheet} sheet
 * @returns {string}
 */
function arff(sheet) {
  const columns = sheet.columns.map(({ codes }) => codes);
  return [
    "@relation table",
    ...columns.map((codes, at) => `@attribute a${at} {${[...new Set(codes)].join()}}`),
    "@data",
    ...Array.from(columns[0], (_, row) => columns.map((codes) => codes[row]).join()),
    "",
  ].join("\n");
}

const wekaJar = process.env.WEKA_JAR ?? "/usr/share/java/weka.jar";

/** Why Weka cannot run. @type {() => string | undefined} */
export function wekaLacks() {
  if (!existsSync(wekaJar)) return `there is no ${wekaJar}; install Debian's weka, or set WEKA_JAR`;
  return findProgram("javac") ? undefined : "it needs a JDK; install default-jdk-headless";
}

/** @type {(args: string[], input?: string) => string} */
const run = (args, input) =>
  execFileSync("java", ["-cp", wekaJar, join(root, "tests/bench/WekaRuns.java"), ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  }).trim();

export const wekaVersion = () => run([]);

/**
 * @param {Sheet} sheet Of nominal conditions, and then the decision.
 * @param {string} job
 * @param {number} repeatFor
 * @returns {{ seconds: number, result: number }}
 */
export function timeWeka(sheet, job, repeatFor) {
  const runs = run([job, String(repeatFor)], arff(sheet))
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  return { seconds: typical(runs.map(([seconds]) => seconds)), result: runs[0][1] };
}
