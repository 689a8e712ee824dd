/** `npm run accuracy`: prints the tables of docs/accuracy.md. */

import { stop } from "../../wasm/toolchain/shell.mjs";
import { readCommandLine } from "./command-line.mjs";
import { confidence } from "./sections/confidence.mjs";
import { levels } from "./sections/levels.mjs";
import { list } from "./sections/list.mjs";
import { methods } from "./sections/methods.mjs";
import { ordered, score } from "./sections/ordered.mjs";
import { ranking } from "./sections/ranking.mjs";
import { namesIn } from "./tables.mjs";

const usage = "npm run accuracy -- folder [--only=section,...] [--quick]";
const { plan, chosen } = readCommandLine(
  { ranking, list, methods, confidence, levels, ordered, score },
  usage,
);
if (namesIn(plan.folder).length === 0) stop(`Give a folder that holds CSV files.\nUsage: ${usage}`);

console.log(
  "Ten folds; row i, counted from 0, is in fold i mod 10. Column types are the reader's own guesses.",
  "† marks a figure for which a work budget cut a search short in some fold.",
);
for (const section of chosen) await section(plan);
