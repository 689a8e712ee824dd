/** Installs whatever the build lacks. Compilers go to a cache that the user's checkouts share. */

import { execFileSync } from "node:child_process";
import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, root, run, stop } from "./shell.mjs";

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "roughcut");
const getMicromamba = "Get micromamba from https://mamba.readthedocs.io and run this again";

/** @returns {string | undefined} */
function findConda() {
  return process.env.MAMBA_EXE ?? findProgram("micromamba", "mamba", "conda") ?? process.env.CONDA_EXE;
}

/**
 * A prefix that holds these conda-forge packages, created on first use.
 * @param {string[]} packages
 * @param {string} [otherwise] What a user with no conda can do instead.
 * @returns {string}
 */
export function condaPrefix(packages, otherwise = `install ${packages.join(", ")} yourself`) {
  const prefix = join(cache, packages.join("_").replaceAll("=", "-"));
  const finished = join(prefix, ".installed");
  if (existsSync(finished)) return prefix;
  const conda = findConda();
  if (!conda) stop(`Roughcut needs ${packages.join(", ")}. ${getMicromamba}, or ${otherwise}.`);
  console.log(`Installing ${packages.join(", ")} in ${prefix} (once)...`);
  rmSync(prefix, { recursive: true, force: true });
  run(conda, ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
  writeFileSync(finished, "");
  return prefix;
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} prefix
 * @returns {NodeJS.ProcessEnv}
 */
function withPrefix(env, prefix) {
  return { ...env, PATH: join(prefix, "bin") + delimiter + env.PATH };
}

/** @returns {boolean} */
function hasEmscripten() {
  const emcc = findProgram("emcc");
  if (!emcc) return false;
  return Number.parseInt(execFileSync(emcc, ["-dumpversion"], { encoding: "utf8" }), 10) >= 4;
}

/** @returns {string} The folder of Eigen's headers. */
export function eigenHeaders() {
  return join(condaPrefix(["eigen=5"]), "include", "eigen3");
}

/**
 * An environment with CMake and, where conda can supply them, doctest and Eigen. Without conda, CMake fetches both.
 * @returns {NodeJS.ProcessEnv}
 */
function cmakeEnvironment() {
  if (!findConda() && findProgram("cmake")) return process.env;
  const prefix = condaPrefix(["cmake", "ninja", "doctest"], "install CMake 3.25 or later");
  return {
    ...withPrefix(process.env, prefix),
    CMAKE_GENERATOR: "Ninja",
    doctest_DIR: join(prefix, "lib", "cmake", "doctest"),
    EIGEN_INCLUDE_DIR: eigenHeaders(),
  };
}

/** @returns {NodeJS.ProcessEnv} */
export function emscriptenEnvironment() {
  if (hasEmscripten()) return cmakeEnvironment();
  const emscripten = condaPrefix(["emscripten=4.0.9"], "put Emscripten 4 or later on PATH");
  // That package pulls in binaryen 117, which cannot link its optimised output.
  return { ...withPrefix(cmakeEnvironment(), emscripten), EM_BINARYEN_ROOT: condaPrefix(["binaryen=121"]) };
}

/** @returns {NodeJS.ProcessEnv} */
export function nativeEnvironment() {
  if (process.env.CXX || findProgram("c++", "g++", "clang++")) return cmakeEnvironment();
  return withPrefix(cmakeEnvironment(), condaPrefix(["cxx-compiler"], "install a C++20 compiler"));
}

/** @returns {void} */
export function installPackages() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Roughcut needs Node 20.19 or later, not ${process.version}. Get it from https://nodejs.org.`);
  }
  const changed = (/** @type {string} */ path) =>
    statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (
    !existsSync(join(root, "node_modules")) ||
    changed("package-lock.json") > changed("node_modules/.package-lock.json") + 5000
  ) {
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
}

/**
 * The Chromium named by CHROMIUM or found on PATH. Without one, the page's tests use Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}
