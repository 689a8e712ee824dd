import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { open } from "roughcut";
import { expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { openStudy } from "./support";
import { failure } from "./tables";

/** The child ends by itself only if no worker keeps Node running. */
async function scene(name, ...flags) {
  const child = fileURLToPath(new URL("faults-child.mjs", import.meta.url));
  return JSON.parse((await promisify(execFile)(process.execPath, [...flags, child, name])).stdout);
}

test("a dead worker is reported, and the next call succeeds", async () => {
  expect(await scene("dead worker")).toEqual({ code: "worker", intact: true });
});

test("running out of memory is reported, and other studies are intact", async () => {
  expect(await scene("out of memory", "--wasm-max-mem-pages=600")).toEqual({
    code: "out-of-memory",
    intact: true,
  });
});

test("a thousand cycles of open, analyse and close leave memory flat", async () => {
  // The core may not grow past its first 20 MB, and the small JavaScript heaps are collected often.
  const flags = ["--wasm-max-mem-pages=320", "--max-semi-space-size=1", "--max-old-space-size=40"];
  const { megabytes, workers } = await scene("cycles", ...flags);
  expect(megabytes[1] - megabytes[0]).toBeLessThan(20);
  expect(workers).toBe(1);
});

const hard = generate({ rows: 4000, nominal: 50, numeric: 10, noise: 0.3, signal: 0.2 });

test.each([
  ["rules", (study, options) => study.rules({ ...options, effort: 1e6 })],
  ["levelSearch", (study, options) => study.levelSearch({ ...options, effort: 1e6 })],
  ["classify", (study, options) => study.classify(hard, { ...options, method: "strength", effort: 1e6 })],
  ["evaluate", (study, options) => study.evaluate({ ...options, folds: "leave-one-out", tune: true })],
  ["suggestThresholds", (study, options) => study.suggestThresholds({ ...options, effort: 1e6 })],
  ["reducts", (study, options) => study.reducts({ ...options, limit: Infinity })],
  ["importance", (study, options) => study.importance(options)],
])("%s can be cancelled, and the study goes on", async (_, call) => {
  const study = await openStudy(hard);
  expect((await failure(call(study, { signal: AbortSignal.timeout(5) }))).code).toBe("cancelled");
  expect((await failure(call(study, { signal: AbortSignal.abort() }))).code).toBe("cancelled");
  expect(await study.dependency([])).toBe(0);
});

test("opening can be cancelled", async () => {
  expect((await failure(open({ table: hard, signal: AbortSignal.timeout(0) }))).code).toBe("cancelled");
});

test("closing ends the calls under way, and refuses later ones", async () => {
  const study = await openStudy(hard);
  const running = failure(study.rules({ effort: 1e6 }));
  study.close();
  expect((await running).code).toBe("closed");
  expect((await failure(study.rules())).code).toBe("closed");
});

test("progress only rises, and ends at 1", async () => {
  const study = await openStudy(generate({ rows: 1500, nominal: 12, noise: 0.1 }));
  const shares = [];
  await study.evaluate({ method: "lem2", onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(new Set(shares).size).toBeGreaterThan(5);
  expect(shares.at(-1)).toBe(1);
});
