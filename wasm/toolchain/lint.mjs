/** The linters. Their versions are pinned, since each release formats and warns a little differently. */

import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { compile } from "./compile.mjs";
import { condaPrefix, eigenHeaders } from "./install.mjs";
import { root, run, stop } from "./shell.mjs";

/** @type {(name: string, version: string) => string} */
const program = (name, version) => join(condaPrefix([version]), "bin", name);

/** @type {(suffix: RegExp) => string[]} */
const cppFiles = (suffix) =>
  ["core", "wasm/bindings", "tests"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => suffix.test(file))
      .map((file) => join(folder, file)),
  );

/**
 * @param {boolean} rewrite Whether to fix the files rather than report them.
 * @returns {void}
 */
export function formatCpp(rewrite) {
  const mode = rewrite ? ["-i"] : ["--dry-run", "--Werror"];
  run(program("clang-format", "clang-format=14"), [...mode, ...cppFiles(/\.[ch]pp$/)]);
}

/**
 * Checks all C++ as Emscripten sees it, which the bindings need.
 * @returns {Promise<void>}
 */
export async function tidyCpp() {
  const tidy = program("clang-tidy", "clang-tools=22");
  const env = compile("wasm", "roughcut");
  const flags = execFileSync("em++", ["--cflags", "-msimd128"], { env, encoding: "utf8" })
    .trim()
    .split(/\s+/);
  const doctest = join(condaPrefix(["cmake", "ninja", "doctest"]), "include");
  const includes = ["-I.", "-idirafter", doctest, "-isystem", eigenHeaders()];
  const files = cppFiles(/\.cpp$/);
  let failed = 0;
  const lane = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const args = ["--quiet", file, "--", ...flags, "-std=c++20", ...includes];
      await promisify(execFile)(tidy, args, { cwd: root, maxBuffer: 2 ** 26 }).catch((error) => {
        console.error(error.stdout || error.message);
        failed++;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  if (failed > 0) stop(`clang-tidy found faults in ${failed} files.`);
}

/** @returns {void} */
export function checkWorkflows() {
  run(program("actionlint", "actionlint"), []);
}
