/** The npm scripts. `node wasm/toolchain/tasks.mjs a b` installs what is missing, then runs tasks a and b. */

import { join } from "node:path";
import { compile, testCore } from "./compile.mjs";
import { findChromium, installPackages } from "./install.mjs";
import { checkLayers } from "./layers.mjs";
import { checkWorkflows, formatCpp, tidyCpp } from "./lint.mjs";
import { writeDeclarations } from "./package.mjs";
import { root, run, stop } from "./shell.mjs";

/** @type {(name: string, ...args: string[]) => void} */
const tool = (name, ...args) => run(join(root, "node_modules", ".bin", name), args);

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  engine: () => void compile("wasm", "core"),
  package: () => {
    for (const mode of ["browser", "node"]) tool("vite", "build", "-c", "wasm/vite.config.ts", "-m", mode);
    writeDeclarations();
  },
  site: () => tool("vite", "build", "-c", "web/vite.config.ts"),
  serve: () => tool("vite", "preview", "-c", "web/vite.config.ts"),
  "test:native": () => testCore("native"),
  "test:wasm": () => testCore("wasm"),
  "test:sanitized": () => testCore("sanitized"),
  "test:api": () => tool("vitest", "run"),
  "test:page": () => {
    if (!findChromium()) tool("playwright", "install", "chromium");
    tool("playwright", "test");
  },
  "lint:biome": () => tool("biome", "ci", "--error-on-warnings"),
  "lint:format": () => formatCpp(false),
  "lint:layers": checkLayers,
  "lint:unused": () => tool("knip"),
  "lint:tidy": tidyCpp,
  "lint:workflows": checkWorkflows,
  format: () => {
    formatCpp(true);
    tool("biome", "check", "--write");
  },
  types: () => tool("tsc"),
};

if (process.platform === "win32") stop("Roughcut builds on Linux. On Windows, run this again inside WSL.");
installPackages();
for (const name of process.argv.slice(2)) {
  if (!Object.hasOwn(tasks, name))
    stop(`No task "${name}". The tasks are: ${Object.keys(tasks).join(", ")}.`);
  await tasks[name]();
}
