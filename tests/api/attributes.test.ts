import { parseTree } from "roughcut";
import { describe, expect, test } from "vitest";
import { HIRING } from "./papers";
import { expected, hasShared, openNominal, openStudy, sharedText } from "./support";

const FLU = `headache,muscle pain,temperature,flu
no,yes,high,yes
yes,no,high,yes
yes,yes,very-high,yes
no,yes,normal,no
yes,no,high,no
no,yes,very-high,yes`;
const SYMPTOMS = ["headache", "muscle pain", "temperature"];

describe("Pawlak's flu table", () => {
  test("has one conflict", async () => {
    const study = await openStudy(FLU);
    expect(await study.dependency(SYMPTOMS)).toBeCloseTo(2 / 3);
    expect(await study.dependency([])).toBe(0);
    const { blocks, ...totals } = await study.blocks(SYMPTOMS, { conflicts: true });
    expect(totals).toEqual({ blockCount: 1, positiveRegion: 4, singletons: 4, dependency: 2 / 3 });
    expect(blocks).toMatchObject([{ values: ["yes", "no", "high"], rows: [1, 4] }]);
    expect(blocks[0].decisions).toContainEqual({ decision: "no", count: 1 });
  });

  test("lists its largest blocks first", async () => {
    const study = await openStudy(FLU);
    const { blocks, blockCount } = await study.blocks(["temperature"], { limit: 2 });
    expect(blockCount).toBe(3);
    expect(blocks.map((block) => block.rows)).toEqual([
      [0, 1, 4],
      [2, 5],
    ]);
  });

  test("has rough decisions", async () => {
    const study = await openStudy(FLU);
    expect(await study.approximations(SYMPTOMS)).toHaveLength(2);
    expect(await study.approximations(SYMPTOMS, { concepts: ["yes"] })).toEqual([
      {
        concept: "yes",
        lower: [0, 2, 5],
        boundary: [1, 4],
        lowerCount: 3,
        boundaryCount: 2,
        outsideCount: 1,
        accuracy: 0.6,
      },
    ]);
  });

  test("has a discernibility matrix with one empty cell", async () => {
    const { pairs } = await (await openStudy(FLU)).discernibility(SYMPTOMS);
    expect(pairs).toHaveLength(8);
    expect(pairs).toContainEqual({ rows: [0, 3], attributes: ["temperature"] });
    expect(pairs).toContainEqual({ rows: [1, 4], attributes: [], inConflict: true });
  });

  test("has two reducts", async () => {
    const study = await openStudy(FLU);
    const reducts = [
      ["headache", "temperature"],
      ["muscle pain", "temperature"],
    ];
    expect(await study.reducts()).toEqual({
      core: ["temperature"],
      reducts,
      complete: true,
      frequency: { headache: 0.5, "muscle pain": 0.5, temperature: 1 },
      sampled: 0,
    });
    expect(await study.reducts({ limit: 1 })).toMatchObject({ reducts: [reducts[0]], complete: false });
    expect(await study.reduct({ method: "smallest" })).toEqual({ attributes: reducts[0], exact: true });
  });
});

test("the hiring table has the Shapley values of its measure", async () => {
  const study = await openStudy(HIRING);
  const { shapley, exact, interactions, subsets } = await study.importance();
  expect(exact).toBe(true);
  expect(Object.values(shapley)).toEqual([6, 23, 3, 10].map((share) => expect.closeTo(share / 42, 9)));
  expect(interactions).toHaveLength(6);
  expect(subsets).toContainEqual({
    attributes: ["a2", "a4"],
    measure: expect.closeTo(5 / 7),
    mobius: expect.closeTo(3 / 7),
  });
  expect(await study.rules({ weights: "shapley" })).toEqual(await study.rules({ weights: shapley }));
});

test("a table with one decision has the empty reduct, no importance, and a tree of one", async () => {
  const study = await openStudy("size,colour,kind\nbig,red,apple\nsmall,red,apple", {
    columns: { kind: { role: "decision" } },
  });
  expect(await study.reducts()).toMatchObject({ core: [], reducts: [[]], complete: true });
  await expect(study.importance()).rejects.toMatchObject({ code: "one-class" });
  expect(await study.suggestTree()).toBe("apple");
});

test("bad names, options and sizes are refused", async () => {
  const study = await openStudy(FLU + "\nno,yes,high,yes".repeat(200));
  await expect(study.blocks(["fever"])).rejects.toMatchObject({ code: "unknown-condition" });
  await expect(study.approximations([], { concepts: ["maybe"] })).rejects.toMatchObject({
    code: "unknown-concept",
  });
  await expect(study.reducts({ limit: 0 })).rejects.toMatchObject({ code: "bad-option" });
  await expect(study.discernibility(SYMPTOMS)).rejects.toThrow("at most 200 rows");
});

test.each([
  ["plain names", ["cat", "dog", "pike", "trout"]],
  ["dotted numbers", ["1.1", "2.1", "1.2", "2.2"]],
  ["paths", ["A > x", "B > x", "A > y", "B > z"]],
  ["odd names", ['- "a"', "b; c", "ANY or", "1) d"]],
])("a suggested tree over %s can be used as it is", async (_, names) => {
  const quoted = names.map((name) => `"${name.replaceAll('"', '""')}"`);
  const rows = quoted.map(
    (name, at) => `${at < 2 ? "land,legs" : "water,fins"},${at % 2 ? "big" : "small"},${name}`,
  );
  const table = ["home,limbs,size,kind", ...rows, ...rows].join("\n");
  const tree = await (await openStudy(table)).suggestTree();
  expect(parseTree(tree).map((group) => group.children.length)).toEqual([2, 2]);
  const { concepts, rowConcepts } = await openStudy(table, { tree });
  const [a, b, c, d] = Array.from(rowConcepts, (index) => concepts[index].parents.join());
  expect(concepts).toHaveLength(7);
  expect([a === b, b === c, c === d]).toEqual([true, false, true]);
});

describe.skipIf(!hasShared)("public tables", () => {
  const { about: _, ...tables } = expected?.publicTables ?? {};

  test.each(Object.keys(tables))("%s has its known core and reducts", async (name) => {
    const known = tables[name];
    const study = await openNominal(name);
    const names = study.columns.filter((column) => column.role === "condition").map((column) => column.name);
    expect(await study.dependency(names)).toBeCloseTo(known.positiveRegion / known.rows, 12);
    const { core, reducts, complete } = await study.reducts();
    expect([core, reducts.length, complete]).toEqual([known.core, known.reducts, true]);
    expect(reducts).toContainEqual((await study.reduct()).attributes);
    expect((await study.reduct({ method: "smallest" })).attributes).toHaveLength(known.smallestReduct);
  });

  test("soybean's sampled Shapley values state their errors and report progress", async () => {
    const study = await openStudy(sharedText("data/soybean.csv"));
    const shares: number[] = [];
    const { shapley, error, exact } = await study.importance({
      tune: false,
      onProgress: (share) => shares.push(share),
    });
    expect(exact).toBe(false);
    expect(Object.values(shapley).reduce((a, b) => a + b)).toBeCloseTo(1);
    expect(Math.max(...Object.values(error))).toBeGreaterThan(0);
    expect(Math.max(...Object.values(error))).toBeLessThan(0.005);
    expect(shares.length).toBeGreaterThan(0);
  });
});
