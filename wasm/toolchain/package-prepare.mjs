/** npm's `prepare`: builds for `npm pack` and for an install from git, but not when a checkout installs its own tools. */

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { root } from "./shell.mjs";

const { npm_command: command = "", npm_config_local_prefix: project = root } = process.env;
const packs = ["pack", "publish", "link"].includes(command);

if (packs || realpathSync(project) !== realpathSync(root)) {
  const build = ["wasm/toolchain/tasks.mjs", "engine", "package", "site"];
  // Scripts read the tarball's name from npm's standard output, so the build must keep off it.
  process.exit(spawnSync(process.execPath, build, { cwd: root, stdio: ["ignore", 2, 2] }).status ?? 1);
}
