import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const MOST_MEGABYTES = 600;
const child = fileURLToPath(new URL("limits-child.mjs", import.meta.url));

/** Runs in a process of its own, which is ended if it hangs or fills its heap. */
async function openCapped(input) {
  const flags = [`--max-old-space-size=${MOST_MEGABYTES / 2}`, child, input];
  const outcome = JSON.parse(
    (await promisify(execFile)(process.execPath, flags, { timeout: 60_000 })).stdout,
  );
  expect(outcome.megabytes).toBeLessThan(MOST_MEGABYTES);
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
