/** Every public call, on tables of six shapes. */

import { applies, CASE_COUNT, calls, optionsFor, warmUp } from "../calls.mjs";
import { header, paragraph, row, time } from "../markdown.mjs";
import { generated, shapes, sized, tableOf, title, withCases } from "../tables.mjs";
import { timeJob, timeOpen } from "../timing.mjs";

/** @type {import("../command-line.mjs").Section} */
export async function everyCall(plan) {
  const limits = { repeatFor: plan.quick ? 0 : 0.2, cap: plan.quick ? 2 : 5 };
  await warmUp(Object.values(calls));
  const columns = [];
  for (const [name, full] of Object.entries(shapes)) {
    const shape = sized(full, plan);
    const { text, cases } = withCases(shape, CASE_COUNT);
    columns.push({ shape, cases, table: await tableOf(name, text) });
  }
  paragraph("## Every call");
  paragraph(
    "Generated tables. † marks a result that is sampled, or cut short by a work budget or a list's limit.",
  );
  header(["call", ...columns.map(({ table }) => title(table))]);

  const opens = [];
  for (const { table } of columns) opens.push(time(await timeOpen({ table: table.text }, limits)));
  row(["open, from CSV", ...opens]);

  for (const [name, call] of Object.entries(calls)) {
    const cells = [];
    for (const { shape, cases, table } of columns) {
      if (!applies(call, shape)) {
        cells.push("n/a");
        continue;
      }
      const used = call.mostRows ? await generated(table.name, { ...shape, rows: call.mostRows }) : table;
      const timed = await timeJob(
        { ...used, options: optionsFor(call, shape) },
        (study, control) => call.run(study, control, cases),
        limits,
      );
      const { exact, complete } = Object(timed.result);
      cells.push(time(timed) + (exact === false || complete === false ? " †" : ""));
    }
    row([name, ...cells]);
  }
}
