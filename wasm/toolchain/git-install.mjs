/**
 * Builds the package when npm installs it from a git URL. npm then runs `npm install` in a clone, with this variable
 * set, and packs what it finds there. The usual hook, `prepare`, would make npm warn all who install the packed file.
 */

import { run } from "./shell.mjs";

if (process.env._PACOTE_NO_PREPARE_)
  run(process.execPath, ["wasm/toolchain/tasks.mjs", "engine", "package", "site"]);
