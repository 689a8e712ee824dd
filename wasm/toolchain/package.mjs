/** The package's type declarations, in dist/types. */

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, stop } from "./shell.mjs";

const emitted = join(root, "build", "types");
const published = join(root, "dist", "types");

/**
 * Publishes one declaration file and all that it imports. Imports get their extension, which `nodenext` requires.
 * @param {string} name Relative to wasm/src, with no extension.
 * @param {Set<string>} done
 * @returns {void}
 */
function publish(name, done) {
  if (done.has(name)) return;
  done.add(name);
  const text = readFileSync(join(emitted, `${name}.d.ts`), "utf8").replace(
    /(from "|import\(")(\.[^"]*|valibot)"/g,
    (_, start, imported) => {
      const path = imported === "valibot" ? `./${"../".repeat(name.split("/").length - 1)}valibot` : imported;
      publish(join(dirname(name), path), done);
      return `${start}${path}.js"`;
    },
  );
  mkdirSync(join(published, dirname(name)), { recursive: true });
  writeFileSync(join(published, `${name}.d.ts`), text);
}

/** @returns {void} */
export function writeDeclarations() {
  for (const folder of [emitted, published]) rmSync(folder, { recursive: true, force: true });
  // tsc also reports inner modules whose types it cannot write. Only a public one that is missing is a fault.
  const tsc = join(root, "node_modules", ".bin", "tsc");
  const { stdout } = spawnSync(tsc, ["-p", "wasm/tsconfig.types.json"], { cwd: root, encoding: "utf8" });
  // The options' types derive from their schemas. The package has no dependency, so it holds that library's types.
  copyFileSync(join(root, "node_modules/valibot/dist/index.d.mts"), join(emitted, "valibot.d.ts"));
  try {
    publish("index", new Set());
  } catch (error) {
    stop(`${stdout}\nThe package's types could not be written. ${error}`);
  }
}
