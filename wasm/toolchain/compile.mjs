/** The CMake builds: build/wasm, build/native, and build/sanitized. */

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { emscriptenEnvironment, nativeEnvironment } from "./install.mjs";
import { root, run } from "./shell.mjs";

/** @typedef {"wasm" | "native" | "sanitized"} Flavour */

/**
 * @param {Flavour} flavour
 * @param {string[]} targets
 * @returns {NodeJS.ProcessEnv} The environment that it was built in.
 */
export function compile(flavour, ...targets) {
  const folder = join("build", flavour);
  const base = flavour === "wasm" ? emscriptenEnvironment() : nativeEnvironment();
  // Emscripten calls the project's own TypeScript to write the engine's types.
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...base, PATH: join(root, "node_modules", ".bin") + delimiter + base.PATH };
  if (!["build.ninja", "Makefile"].some((file) => existsSync(join(root, folder, file)))) {
    const configure = [
      "-S",
      ".",
      "-B",
      folder,
      `-DROUGHCUT_SANITIZE=${flavour === "sanitized" ? "ON" : "OFF"}`,
    ];
    if (env.doctest_DIR) configure.push(`-Ddoctest_DIR=${env.doctest_DIR}`);
    if (flavour === "wasm") run("emcmake", ["cmake", ...configure], env);
    else run("cmake", configure, env);
  }
  run("cmake", ["--build", folder, "-j", String(availableParallelism()), "--target", ...targets], env);
  return env;
}

/**
 * Builds the core's tests and runs them.
 * @param {Flavour} flavour
 * @returns {void}
 */
export function testCore(flavour) {
  const env = compile(flavour, "core_tests");
  run("ctest", ["--test-dir", join("build", flavour), "--verbose"], env);
}
