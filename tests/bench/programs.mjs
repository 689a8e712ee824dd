/**
 * The programs that are timed beside the package: the native build and Weka. Each takes a job and the seconds to
 * repeat it for as arguments, and a coded table of nominal conditions on its input. It prints "seconds answer" for
 * each run; given no arguments, it prints its version.
 */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, root } from "../../wasm/toolchain/shell.mjs";
import { typical } from "./timing.mjs";

/** @typedef {import("./source.mjs").CodedTable} CodedTable */

/**
 * @typedef {object} Program
 * @property {string[]} command
 * @property {(table: CodedTable) => string} write
 * @property {() => string | undefined} lacks Why it cannot run.
 */

/** @type {(items: ArrayLike<number>) => string} */
const list = (items) => `${items.length} ${Array.from(items).join(" ")}`;

const nativeFile = join(root, "build/native/tests/bench/bench_native");

/** @type {Program} */
export const native = {
  command: [nativeFile],
  write: ({ conditions, concepts, decisions, counts }) =>
    [
      conditions.length,
      ...conditions.map(({ valueCount, codes }) => `${valueCount} ${list(codes)}`),
      concepts.length,
      ...concepts.map(({ parents }) => list(parents)),
      list(decisions),
      list(counts),
    ].join("\n"),
  lacks: () => (existsSync(nativeFile) ? undefined : "it is not built; run `npm run task bench:native`"),
};

/**
 * ARFF in which a missing cell is an ordinary value, as it is for the engine.
 * @param {CodedTable} table
 * @returns {string}
 */
function arff({ conditions, decisions }) {
  const columns = [...conditions.map(({ codes }) => codes), decisions];
  return [
    "@relation table",
    ...columns.map((codes, at) => `@attribute a${at} {${[...new Set(codes)].join()}}`),
    "@data",
    ...Array.from(decisions, (_, row) => columns.map((codes) => codes[row]).join()),
    "",
  ].join("\n");
}

const wekaJar = process.env.WEKA_JAR ?? "/usr/share/java/weka.jar";

/** @type {Program} */
export const weka = {
  command: ["java", "-cp", wekaJar, join(root, "tests/bench/WekaRuns.java")],
  write: arff,
  lacks() {
    if (!existsSync(wekaJar)) return `there is no ${wekaJar}; install Debian's weka, or set WEKA_JAR`;
    return findProgram("javac") ? undefined : "it needs a JDK; install default-jdk-headless";
  },
};

/** @type {(program: Program, args: string[], input?: string) => string} */
const run = ({ command: [file, ...fixed] }, args, input) =>
  execFileSync(file, [...fixed, ...args], { input, encoding: "utf8", maxBuffer: 2 ** 28 }).trim();

/** @type {(program: Program) => string} */
export const versionOf = (program) => run(program, []);

/**
 * @param {Program} program
 * @param {CodedTable} table
 * @param {string} job
 * @param {number} repeatFor
 * @returns {{ seconds: number, result: number }}
 */
export function timeProgram(program, table, job, repeatFor) {
  const runs = run(program, [job, String(repeatFor)], program.write(table))
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  return { seconds: typical(runs.map(([seconds]) => seconds)), result: runs[0][1] };
}
