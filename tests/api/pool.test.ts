import { expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { HIRING } from "./papers";
import { openStudy } from "./support";

const hard = generate({ rows: 6000, nominal: 30, noise: 0.3 });

test("a study's call does not wait behind another study's", async () => {
  const [busy, quick] = [await openStudy(hard, { workers: 1 }), await openStudy(HIRING, { workers: 1 })];
  const stop = new AbortController();
  const long = busy.rules({ effort: 1e6, signal: stop.signal }).catch(({ code }) => code);
  expect(await quick.dependency([])).toBe(0);
  stop.abort();
  expect(await long).toBe("cancelled");
});

test("a progress listener that throws fails its own call, and the study goes on", async () => {
  const study = await openStudy(hard, { workers: 1 });
  const onProgress = (share) => {
    if (share > 0) throw new Error("listener");
  };
  await expect(study.evaluate({ method: "strength", onProgress })).rejects.toThrow("listener");
  expect(await study.dependency([])).toBe(0);
});

test("many calls at once each get their own result", async () => {
  const study = await openStudy(HIRING);
  const sets = [[], ["a1", "a2", "a3", "a4"]];
  const results = await Promise.all(Array.from({ length: 2000 }, (_, at) => study.dependency(sets[at % 2])));
  expect(results).toEqual(results.map((_, at) => at % 2));
});
