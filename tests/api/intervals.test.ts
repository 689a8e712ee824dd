import { describe, expect, test } from "vitest";
import { hasShared, openStudy, sharedText } from "./support";

/** Numbers in 0..1 that look random, and are the same on every run. */
function draws(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const csv = (header, count, row) => [header, ...Array.from({ length: count }, (_, at) => row(at))].join("\n");
const condition = { role: "condition" };

/** The size decides, and the noise does not. Neither repeats a value. */
function sizes(count) {
  const draw = draws(7);
  return csv(
    "size,noise,kind",
    count,
    (at) => `${at + 0.5},${draw().toFixed(6)},${at < count / 2 ? "small" : "big"}`,
  );
}
const openSizes = (count, noise = {}) =>
  openStudy(sizes(count), { columns: { size: condition, noise: { ...condition, ...noise } } });

test("numbers are taken by their entropy intervals, and a column with no cut is needless", async () => {
  const study = await openSizes(100);
  expect(study.numbers).toBe("intervals");
  expect(await study.dependency(["noise"])).toBe(0);
  expect(await study.reducts()).toMatchObject({ reducts: [["size"]], frequency: { size: 1, noise: 0 } });
  const { blocks, singletons } = await study.blocks(["size", "noise"]);
  expect(blocks.map(({ values }) => values)).toEqual([
    ["≤ 50", "any"],
    ["> 50", "any"],
  ]);
  expect(singletons).toBe(0);
  expect((await study.approximations(["noise"]))[0].boundaryCount).toBe(100);
  const { pairs } = await study.discernibility(["size", "noise"]);
  expect(new Set(pairs.map(({ attributes }) => attributes.join()))).toEqual(new Set(["size"]));
});

test('numbers: "raw" compares them as they are', async () => {
  const study = await openSizes(100);
  const numbers = "raw";
  expect(await study.dependency(["noise"], { numbers })).toBe(1);
  expect((await study.reducts({ numbers })).reducts).toEqual([["size"], ["noise"]]);
  expect(await study.blocks(["noise"], { numbers })).toMatchObject({ blockCount: 100, singletons: 100 });
  expect((await study.approximations(["noise"], { numbers }))[0].boundaryCount).toBe(0);
  await expect(study.dependency([], { numbers: "bins" })).rejects.toMatchObject({ code: "bad-option" });
});

test("the user's cuts come before the entropy cuts", async () => {
  const study = await openSizes(100, { cuts: { method: "typed", at: [0.25, 0.5] } });
  const intervals = ["≤ 0.25", "> 0.25 and ≤ 0.5", "> 0.5"];
  expect((await study.blocks(["noise"])).blocks.map(({ values }) => values[0]).sort()).toEqual(
    intervals.toSorted(),
  );
  expect((await study.associations())[1]).toEqual({ attribute: "noise", share: 0, intervals });
});

test("a textbook table compares numbers as they are, until a column is given cuts", async () => {
  const study = await openSizes(28);
  expect([study.textbook, study.numbers, await study.dependency(["noise"])]).toEqual([true, "raw", 1]);
  expect(await study.dependency(["noise"], { numbers: "intervals" })).toBe(0);
  const cut = await openSizes(28, { cuts: { method: "frequency", bins: 2 } });
  expect((await cut.blocks(["noise"])).blockCount).toBe(2);
});

test("an ordered column gets thresholds, but not in a textbook table or when they are turned off", async () => {
  const table = (shades) =>
    csv(
      "mark,shade,result",
      120,
      (at) => `${at % 6},s${Math.floor(at / 6) % shades},${at % 6 > 2 ? "pass" : "fail"}`,
    );
  const ops = async (study) =>
    new Set(
      (await study.rules({ method: "strength" })).rules.flatMap(({ conditions }) =>
        conditions.map(({ op }) => op),
      ),
    );
  expect(await ops(await openStudy(table(5)))).toEqual(new Set(["<=", ">"]));
  expect(await ops(await openStudy(table(4)))).toEqual(new Set(["="]));
  expect(await ops(await openStudy(table(5), { columns: { mark: { thresholds: false } } }))).toEqual(
    new Set(["="]),
  );
});

test("a condition says nothing on its own by chance, by never repeating, or by needing another", async () => {
  const draw = draws(3);
  const pick = (count) => Math.floor(draw() * count);
  const table = csv("hint,code,a,b,kind", 400, (at) => {
    const [a, b] = [pick(2), pick(2)];
    return `h${draw() < 0.8 ? a ^ b : 1 - (a ^ b)},c${at},a${a},b${b},k${a ^ b}`;
  });
  const [first, ...rest] = await (await openStudy(table, { columns: { code: condition } })).associations();
  // A hint that is right four times in five removes 1 − H(0.8) = 0.28 of one bit.
  expect(first).toEqual({ attribute: "hint", share: expect.closeTo(0.28, 1) });
  expect(rest.map(({ share }) => share)).toEqual([0, 0, 0]);
});

test("a matrix cell between two conflicts is marked, and its lone condition is not in the core", async () => {
  const study = await openStudy("a,b,kind\nx,p,yes\nx,p,no\nx,q,yes\nx,q,no\ny,p,yes");
  const { pairs } = await study.discernibility(["a", "b"]);
  expect(pairs).toContainEqual({ rows: [0, 3], attributes: ["b"], inConflict: true });
  expect(pairs).toContainEqual({ rows: [1, 4], attributes: ["a"] });
  expect((await study.reducts()).core).toEqual(["a"]);
});

test("with rows dropped for missing cells, each count is of the rows that are left", async () => {
  const table = csv("a,b,kind", 300, (at) => `a${at % 2},${at % 3 === 0 ? `b${at % 4}` : "?"},k${at % 2}`);
  const study = await openStudy(table, { missing: "drop" });
  expect(study.concepts.map(({ count }) => count)).toEqual([100, 50, 50]);
  expect(Array.from(study.rowCounts.slice(0, 4))).toEqual([1, 0, 0, 1]);
  expect(await study.blocks(["a"])).toMatchObject({ positiveRegion: 100, dependency: 1 });
  expect((await study.approximations(["a"]))[0]).toMatchObject({ lowerCount: 50, outsideCount: 50 });
  expect((await study.discernibility(["a"])).pairs).toHaveLength(50 * 50);
});

test("cuts are finite for the greatest numbers", async () => {
  const table = "x,kind\n-1.7e308,a\n-1e308,b\n1e308,a\n1.7e308,b";
  for (const cuts of [{ method: "auto" }, { method: "width", bins: 10 }]) {
    const preview = await (await openStudy(table, { columns: { x: { ...condition, cuts } } })).cuts("x");
    expect(preview.cuts).toHaveLength(3);
    expect([...preview.cuts, ...preview.edges].every(Number.isFinite)).toBe(true);
  }
});

describe.skipIf(!hasShared)("heart", () => {
  test.each([1, 2, 3])("with random column %i has it last, and in no reduct", async (seed) => {
    const draw = draws(seed * 1009);
    const lines = sharedText("data/heart.csv").trim().split("\n");
    const study = await openStudy(
      lines.map((line, at) => `${at ? draw().toFixed(6) : "noise"},${line}`).join("\n"),
    );
    const associations = await study.associations();
    expect(associations).toContainEqual({ attribute: "noise", share: 0, intervals: ["any"] });
    expect(await study.reducts()).toMatchObject({ complete: true, frequency: { noise: 0 } });
    expect((await study.reducts({ numbers: "raw" })).frequency.noise).toBeGreaterThan(0);
  });
});
