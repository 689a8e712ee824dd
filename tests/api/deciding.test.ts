import { describe, expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { openStudy } from "./support";
import { failure, lines } from "./tables";

const fleet = lines(
  "load,road,vehicle",
  "liquid,paved,Truck > Tanker",
  "gravel,paved,Truck > Tipper",
  "gravel,dirt,Truck > Tipper",
  "mixed,paved,Truck > Tanker",
  "mixed,paved,Truck > Tipper",
  "parcels,paved,Van",
  "parcels,city,Van",
);

describe("an answer says what decided it", () => {
  test.each([
    [{ load: "gravel", road: "dirt" }, "choquet", "Truck > Tipper", "rows", /Row 3/],
    [{ load: "gravel", road: "dirt" }, "levelSearch", "Truck > Tipper", "rules", /load = gravel/],
    [{ load: "mixed", road: "paved" }, "levelSearch", "Truck", "fallback", /broader/],
    [{ load: "sand", road: "ice" }, "strength", "Truck > Tipper", "majority", /commonest/],
    [{ road: "city" }, "strength", "Van", "partial", /No rule matches/],
  ])("%j by %s", async (newCase, method, decision, by, reason) => {
    const [answer] = await (await openStudy(fleet)).classify([newCase], { method });
    expect(answer).toMatchObject({ decision, by, reason: expect.stringMatching(reason) });
  });
});

test("a level vote of rules names every tied decision", async () => {
  const study = await openStudy(lines("a,b,d", "p,x,one", "p,y,one", "q,z,two", "r,z,two"));
  const [answer] = await study.classify([{ a: "p", b: "z" }], { method: "strength" });
  expect(answer).toMatchObject({ decision: "one", tied: ["one", "two"] });
});

test("a batch of decisions rolls up the tree", async () => {
  const study = await openStudy(fleet);
  const answers = await study.classify("road,load\npaved,liquid\npaved,mixed\ncity,parcels\ndirt,gravel", {
    method: "levelSearch",
  });
  const tallies = await study.rollUp(answers.map(({ decision }) => decision));
  expect(tallies.map(({ concept, count, share }) => [concept, count, share])).toEqual([
    ["Truck", 3, 0.75],
    ["Truck > Tanker", 1, 0.25],
    ["Truck > Tipper", 1, 0.25],
    ["Van", 1, 0.25],
  ]);
  expect(await study.classify()).toEqual([]);
});

describe("cross-validation", () => {
  const table = generate({ rows: 120, nominal: 5, depth: 2, noise: 0.1 });

  test("folds may be seeded, sampled, or one a row", async () => {
    const study = await openStudy(table);
    const confusion = async (seed) => (await study.evaluate({ seed, folds: 3 })).confusion;
    expect(await confusion(4)).toEqual(await confusion(4));
    expect(await confusion(4)).not.toEqual(await confusion(5));
    expect(await study.evaluate({ sample: 24 })).toMatchObject({ folds: 2, tested: 24 });
    const each = await study.evaluate({ folds: "leave-one-out" });
    expect(await study.evaluate({ folds: 1000 })).toMatchObject({ folds: 120, accuracy: each.accuracy });
  });

  test.each([[1], [[0, 1]], [new Array(120).fill(0)], ["ten"]])("folds of %j are refused", async (folds) => {
    expect((await failure((await openStudy(table)).evaluate({ folds }))).message).toMatch(/fold/);
  });
});

test("on noisy rows, the suggested thresholds give far fewer rules at no loss", async () => {
  const study = await openStudy(generate({ rows: 600, nominal: 6, depth: 2, noise: 0.2, signal: 0.7 }));
  const { best, trials } = await study.suggestThresholds();
  const paper = trials.find((t) => t.minSupport === 1 && t.minAccuracy === 1 && !t.minGain && !t.minCoverage);
  expect(best.f).toBeGreaterThanOrEqual(paper.f);
  expect((await study.levelSearch(best)).rules.length).toBeLessThan(
    (await study.levelSearch()).rules.length / 2,
  );
  const cases = [{ a1: "v0", a2: "v1", a3: "v2", a4: "v3", a5: "v0", a6: "v1" }];
  expect(await study.classify(cases, { method: "levelSearch", tune: true })).toEqual(
    await study.classify(cases, { method: "levelSearch", ...best }),
  );
});

test("no result depends on the number of workers", async () => {
  const table = generate({ rows: 2500, nominal: 7, numeric: 1, depth: 3, noise: 0.05 });
  const results = async (workers) => {
    const study = await openStudy(table, { workers });
    return [
      await study.rules(),
      await study.levelSearch({ minSupport: 3 }),
      await study.classify(table),
      await study.classify(table, { method: "lem2" }),
      { ...(await study.evaluate({ folds: 4 })), seconds: 0 },
    ];
  };
  expect(await results(2)).toEqual(await results(1));
});
