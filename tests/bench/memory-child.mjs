/** Opens FOLDER/table.csv, makes one call, and prints a `Footprint`. Arguments: FOLDER CALL CAP [fresh]. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "roughcut";
import { calls, warmUp } from "./calls.mjs";
import { timeOnce } from "./timing.mjs";

const [folder, name, cap, fresh] = process.argv.slice(2);
if (!fresh) await warmUp([calls[name]]);
const table = readFileSync(join(folder, "table.csv"));
const cases = readFileSync(join(folder, "cases.csv"), "utf8");
const options = JSON.parse(readFileSync(join(folder, "options.json"), "utf8"));

async function openAndCall() {
  const { result: study, ...opened } = await timeOnce(
    (c) => open({ table, ...options, workers: 1, ...c }),
    Number(cap),
  );
  const called = study ? await timeOnce((c) => calls[name].run(study, c, cases), Number(cap)) : opened;
  study?.close();
  return { open: opened, call: { ...called, result: undefined } };
}

const first = await openAndCall();
const megabytes = process.resourceUsage().maxRSS / 1024;
const warm = fresh && !first.call.cancelled ? (await openAndCall()).call : undefined;
console.log(JSON.stringify({ ...first, megabytes, warm }));
