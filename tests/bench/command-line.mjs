/** The arguments that both scripts take: `[folder] [--only=a,b] [--quick]`. */

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { stop } from "../../wasm/toolchain/shell.mjs";

/**
 * @typedef {object} Plan
 * @property {string} [folder] Holds NAME.csv, and NAME.tree.txt where the decision has a tree.
 * @property {boolean} quick Small tables and few runs: checks the instruments, and measures nothing of worth.
 */

/** @typedef {(plan: Plan) => Promise<void>} Section */

/**
 * @param {Record<string, Section>} sections
 * @param {string} usage
 * @returns {{ plan: Plan, chosen: Section[] }}
 */
export function readCommandLine(sections, usage) {
  const names = Object.keys(sections);
  /** @type {(message: string) => never} */
  const refuse = (message) => stop(`${message}\nUsage: ${usage}\nThe sections are: ${names.join(", ")}.`);
  const parse = () => {
    try {
      return parseArgs({
        allowPositionals: true,
        options: { only: { type: "string" }, quick: { type: "boolean", default: false } },
      });
    } catch (error) {
      return refuse(/** @type {Error} */ (error).message);
    }
  };
  const { values, positionals } = parse();
  if (positionals.length > 1) refuse("Give one folder.");
  // npm runs a script in the project's root, and keeps the user's folder in INIT_CWD.
  const folder = positionals[0] && resolve(process.env.INIT_CWD ?? "", positionals[0]);
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(`There is no folder ${folder}.`);
  }
  const chosen = (values.only?.split(",") ?? names).map((name) =>
    names.includes(name) ? sections[name] : refuse(`There is no section "${name}".`),
  );
  return { plan: { folder, quick: values.quick }, chosen };
}
