/** Reaches the project's TypeScript, for the parts that the package does not export. */

import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "../../wasm/toolchain/shell.mjs";

/** @type {(path: string) => Promise<unknown>} */
const load = async (path) => (await runnerImport(join(root, path))).module;

export const loadServer = () =>
  /** @type {Promise<typeof import("../page/server")>} */ (load("tests/page/server.ts"));
