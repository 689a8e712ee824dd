import { type Block, open, readTable, subsetsOf } from "roughcut";
import { expect, test } from "vitest";
import { BOUNDARY, LOWER, layOut, OUTSIDE, regionsOf } from "../../web/src/attributes/regions";
import { clip } from "../../web/src/charts/labels";
import { foldOptions } from "../../web/src/compare/folds";
import { batchOf } from "../../web/src/decisions/batch";
import { methods, methodsFor } from "../../web/src/methods";
import { withMatchesJoined } from "../../web/src/ranking/steps";
import { marksOf } from "../../web/src/results/sets";

const weather = "id,sky,part,play\nd1,sun,B,yes\nd2,rain,A,no\nd3,sun,A,?\nd4,fog,B,no\nd5,sun,C,yes";

test("subsets come smallest first, in column order", () => {
  expect(subsetsOf(["a", "b", "c"]).map((set) => set.join(""))).toEqual([
    "",
    "a",
    "b",
    "c",
    "ab",
    "ac",
    "bc",
    "abc",
  ]);
});

test("names are marked by themselves, their initials or their numbers", () => {
  expect(marksOf(["a1", "a2"]).key).toEqual([]);
  expect(marksOf(["sky", "wind"]).key).toEqual(["S = sky", "W = wind"]);
  expect(marksOf(["sky", "sea"]).key).toEqual(["1 = sky", "2 = sea"]);
});

test("a clipped label never splits a letter", () => {
  expect(clip("short", 100)).toBe("short");
  expect(clip("😀".repeat(20), 30)).toBe("😀😀😀…");
});

test("tiles stay inside their frames, and stop at the last line", () => {
  const blocks = Array.from({ length: 30 }, (_, row): Block => ({ values: [], rows: [row], decisions: [] }));
  const frames = layOut(blocks, regionsOf({ lower: [0, 1], boundary: [] }, 30), () => 50, 200, 2);
  expect([LOWER, BOUNDARY, OUTSIDE].map((region) => frames[region].tiles.length)).toEqual([2, 0, 6]);
  for (const { tiles, inset, top, bottom } of frames) {
    for (const { x, y, width } of tiles)
      expect([x > inset, x + width < 200 - inset, y > top, y < bottom]).not.toContain(false);
  }
});

test("joining exact matches keeps the sum of the terms", async () => {
  const rows = ["aaaaaaaa", "baaaaaab", "abaaaaab", "aabaaaab", "aaabaaab", "aaaabbbb"].map((row) =>
    [...row].join(),
  );
  const study = await open({ table: ["p,q,r,s,t,u,v,class", ...rows, "b,a,a,a,a,a,a,?"].join("\n") });
  const { steps, score } = await study.explainScore(study.newCases[0], 0);
  study.close();
  const joined = withMatchesJoined(steps);
  expect(joined.map(({ attribute }) => attribute)).toEqual(["p", "6 exact matches"]);
  expect(joined[0].term + joined[1].term).toBeCloseTo(score, 12);
});

test("a column's texts number the folds of the rows with a decision", async () => {
  const { sheet } = await readTable(weather);
  const choice = { kind: "column", count: 10, seed: 1, column: "part" } as const;
  const { folds } = foldOptions(choice, { sheetRows: Uint32Array.of(0, 1, 3, 4) }, sheet);
  expect(folds).toEqual(Uint32Array.of(0, 1, 0, 2));
});

test("a batch names its cases, and finds a second table's columns however they are cased", async () => {
  const { sheet } = await readTable(weather);
  const study = await open({ table: sheet });
  study.close();
  expect(batchOf(study, sheet).cases()).toEqual([{ id: "d3", sky: "sun", part: "A" }]);
  const second = await readTable("SKY,Id\nfog,e1\nsun,", { reading: { header: true } });
  const batch = batchOf(study, sheet, second.sheet);
  expect([batch.nameOf(0), batch.nameOf(1), batch.conditionsAt(0)]).toEqual(["e1", "Case 2", { sky: "fog" }]);
  expect(batch.warning).toContain("no column named part");
});

test("the engine takes every setting that Compare tries", async () => {
  const study = await open({ table: weather });
  for (const method of methodsFor(study)) {
    for (const { change } of methods[method].variants) {
      const [{ decision }] = await study.classify(undefined, { method, ...change });
      expect(["yes", "no"]).toContain(decision);
    }
  }
  study.close();
});
