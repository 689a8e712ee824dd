/** Opens FOLDER/table.csv, makes one call, and prints a `Footprint`. Arguments: FOLDER CALL CAP. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "roughcut";
import { calls, warmUp } from "./calls.mjs";
import { timeOnce } from "./timing.mjs";

const [folder, name, cap] = process.argv.slice(2);
await warmUp([calls[name]]);
const table = readFileSync(join(folder, "table.csv"));
const cases = readFileSync(join(folder, "cases.csv"), "utf8");

const { result: study, ...opened } = await timeOnce((c) => open({ table, workers: 1, ...c }), Number(cap));
const called = study ? await timeOnce((c) => calls[name].run(study, c, cases), Number(cap)) : opened;
study?.close();
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ open: opened, call: { ...called, result: undefined }, megabytes }));
