import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { openStudy } from "./support";
import { failure, lines } from "./tables";

const MAX_MEGABYTES = 600;
const child = fileURLToPath(new URL("limits-child.mjs", import.meta.url));

/** Runs in a process of its own, which is ended if it hangs or fills its heap. */
async function openCapped(input) {
  const flags = [`--max-old-space-size=${MAX_MEGABYTES / 2}`, child, input];
  const outcome = JSON.parse(
    (await promisify(execFile)(process.execPath, flags, { timeout: 60_000 })).stdout,
  );
  expect(outcome.megabytes).toBeLessThan(MAX_MEGABYTES);
  return outcome;
}

test.each([
  ["bytes", "256 MB"],
  ["rows", "2,000,000 rows"],
  ["far more rows", "2,000,000 rows"],
  ["columns", "2,000 columns"],
  ["one long line", "4 MB"],
  ["ARFF columns", "2,000 columns"],
  ["classes", "10,000 concepts"],
  ["concepts", "10,000 concepts"],
  ["outline lines", "200,000 lines"],
  ["levels", "64 levels"],
  ["levels in a lattice", "64 levels"],
  ["levels in a path", "64 levels"],
  ["unpacked bytes", "256 MB"],
  ["a far cell", "25,000,000 empty cells"],
])("past the limit on %s, the refusal names it", async (input, limit) => {
  expect(await openCapped(input)).toMatchObject({ code: "limit", message: expect.stringContaining(limit) });
});

test.each([
  "the deepest tree",
  "a lattice of many paths",
  "one name under thousands of parents",
  "the widest table",
  "long cells",
])("%s opens under the same caps", async (input) => {
  expect(await openCapped(input)).toMatchObject({ code: "opened" });
});

test("a call past a limit is refused, and the refusal names it", async () => {
  const many = (length, item) => Array.from({ length }, (_, at) => item(at));
  const graded = await openStudy(lines("a,g", ...many(402, (at) => `${at % 300},${at >> 1}`)), {
    columns: { a: { role: "condition", direction: "gain" }, g: { role: "decision", type: "ordinal" } },
  });
  const wide = await openStudy(generate({ rows: 3, numeric: 151 }), { decision: null });
  const rule = { conditions: [], decision: "0" };
  const cost = { actual: "0", predicted: "1", cost: 2 };
  for (const [call, limit] of [
    [() => wide.fitCapacity(), "150 criteria"],
    [() => wide.acceptability(), "150 criteria"],
    [() => graded.fitCapacity({ preferences: many(1001, () => [1, 2]) }), "1,000 preferences"],
    [() => graded.rules({ method: "dominance" }), "200 grades"],
    [() => graded.gradeScore(), "200 grades"],
    [() => graded.classify([{ a: 1 }], { method: "score" }), "200 grades"],
    [() => graded.rules({ method: "list", ruleList: many(1001, () => rule) }), "1,000 rules"],
    [() => graded.classify([{ a: 1 }], { costs: many(100_001, () => cost) }), "100,000 costs"],
  ]) {
    expect(await failure(call())).toMatchObject({ code: "limit", message: expect.stringContaining(limit) });
  }
});

test("a score over very many conditions finds the one that tells the grades", async () => {
  const [header, ...rows] = generate({ rows: 60, numeric: 400, signal: 0 }).split("\n");
  const graded = rows.map((row) => row.replace(/class\d$/, Number(row.split(",")[299]) > 50 ? "2" : "1"));
  const study = await openStudy(lines(header, ...graded), {
    columns: { class: { role: "decision", type: "ordinal" } },
  });
  const { shapley, capacity } = await study.gradeScore();
  expect(shapley.a300).toBe(Math.max(...Object.values(shapley)));
  expect(capacity.length).toBeLessThan(500);
});
