import { describe, expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { expected, hasShared, openNominal, openStudy, sharedText } from "./support";
import { failure, lines } from "./tables";

const text = ({ conditions, decision }) =>
  `${conditions.map(({ attribute, op, value }) => attribute + op + value).join(" & ")} -> ${decision}`;
const figures = (rules) =>
  rules.map((rule) => [text(rule), rule.support, +rule.strength.toFixed(9), rule.coverage]);

describe("the level search paper's table", () => {
  const paper = () =>
    openStudy(
      lines("A1,A2,A3,count,decision", "1,2,2,10,1.1", "2,2,1,10,1.1", "2,2,1,10,1.2", "1,1,1,10,2.1"),
      {
        columns: { A1: { weight: 0.1 }, A2: { weight: 0.4 }, A3: { weight: 0.2 } },
      },
    );

  test("has the paper's rules at the second level", async () => {
    const study = await paper();
    const all = await study.rules();
    expect(figures(all.rules)).toEqual([
      ["A1=1 & A2=2 -> 1.1", 10, 2.5, 0.5],
      ["A2=1 -> 2.1", 10, 4, 1],
    ]);
    expect(all).toMatchObject({ exact: true, covered: 0.5, withoutRule: [{ concept: "1.2", rows: [2, 1] }] });
    expect(figures((await study.rules({ candidates: "shortest" })).rules)[0]).toEqual([
      "A3=2 -> 1.1",
      10,
      2,
      0.5,
    ]);
    expect((await study.rules({ strengthIndex: "sum" })).rules[0].strength).toBeCloseTo(5);
    expect(text((await study.rules({ weights: { A3: 0.3 } })).rules[0])).toBe("A3=2 -> 1.1");
  });

  test("stops at 1 by the third axiom, and says why", async () => {
    const search = await (await paper()).levelSearch();
    expect(search).toMatchObject({ cut: ["1", "2.1"], fallback: [], exact: true, covered: 1 });
    expect(figures(search.rules)).toEqual([
      ["A2=2 -> 1", 30, 12, 1],
      ["A2=1 -> 2.1", 10, 4, 1],
    ]);
    expect(search.steps.map(({ concept, outcome, axiom }) => [concept, outcome, axiom])).toEqual([
      ["1", "stop", 3],
      ["2", "down", 1],
      ["2.1", "stop", null],
    ]);
    expect(search.steps[0].withoutRule[0].message).toBe(
      "1.2 has no rule: rows 2 and 3 look the same but disagree.",
    );
  });

  test("lets 1.1 go on when siblings go apart, and 1.2 when half right will do", async () => {
    const study = await paper();
    expect((await study.levelSearch({ siblings: "apart" })).cut).toEqual(["1", "1.1", "2.1"]);
    expect((await study.levelSearch({ siblings: "apart", minCoverage: 0.6 })).cut).toEqual(["1", "2.1"]);
    expect((await study.levelSearch({ minAccuracy: 0.5 })).cut).toEqual(["1.1", "1.2", "2.1"]);
  });

  test("sets each level beside the searched cut", async () => {
    expect(await (await paper()).compareLevels()).toMatchObject([
      { level: 1, concepts: ["1", "2"], coverage: 1, covered: 1 },
      { level: 2, concepts: ["1.1", "1.2", "2.1"], coverage: 0.75, covered: 0.5 },
      { level: "search", concepts: ["1", "2.1"], coverage: 1, covered: 1 },
    ]);
  });

  test("lists a row's value reducts, and why the first won", async () => {
    const study = await paper();
    const found = await study.valueReducts(0);
    expect(found.rules.map(text)).toEqual(["A1=1 & A2=2 -> 1.1", "A3=2 -> 1.1"]);
    expect(found).toMatchObject({ wonBy: "strength", alternatives: 0, complete: true });
    expect(await study.valueReducts(0, { weights: { A3: 0.25 } })).toMatchObject({
      wonBy: "length",
      alternatives: 1,
    });
    expect(await study.valueReducts(1)).toMatchObject({ rules: [], wonBy: "none" });
    expect(await study.valueReducts(1, { concept: "1", minSupport: 30 })).toMatchObject({ wonBy: "only" });
    expect((await failure(study.valueReducts(1, { concept: "2" }))).message).toMatch(/does not lie under/);
  });

  test.each([
    { minSupport: -1 },
    { minAccuracy: 95 },
    { method: "id3" },
    { siblings: true },
    { minGain: 0.5 },
  ])("refuses %j by name", async (options) => {
    expect((await failure((await paper()).levelSearch(options))).message).toContain(Object.keys(options)[0]);
  });
});

test("Pawlak's example has its known rules", async () => {
  const rows = ["1,0,0,1,1", "1,0,0,0,1", "0,0,0,0,0", "1,1,0,1,0", "1,1,0,2,2", "2,1,0,2,2", "2,2,2,2,2"];
  const study = await openStudy(lines("a,b,c,d,decision", ...rows));
  const { rules } = await study.rules();
  expect(rules.map(text).sort()).toEqual(["a=0 -> 0", "a=1 & b=0 -> 1", "b=1 & d=1 -> 0", "d=2 -> 2"]);
  const counts = await Promise.all(rows.map(async (_, row) => (await study.valueReducts(row)).rules.length));
  expect(counts).toEqual([2, 2, 1, 1, 1, 2, 4]);
});

test("an ordered column can opt into thresholds", async () => {
  const table = lines("size,d", "S,no", "M,no", "L,yes", "XL,yes");
  const study = await openStudy(table, {
    columns: { size: { role: "condition", order: ["S", "M", "L", "XL"], thresholds: true } },
  });
  const { rules } = await study.rules();
  expect(rules.map(text)).toEqual(["size<=M -> no", "size>M -> yes"]);
  expect([...(await study.matchingRows(rules[1].conditions))]).toEqual([2, 3]);
});

test("each rule matches the rows that it claims, and minGain keeps the cover with fewer rules", async () => {
  const study = await openStudy(generate({ rows: 300, nominal: 3, numeric: 3 }));
  const all = await study.rules();
  for (const rule of all.rules) {
    const rows = await study.matchingRows(rule.conditions);
    expect(rows).toHaveLength(rule.support);
    expect(rows).toContain(rule.row);
  }
  const few = await study.rules({ minGain: 1 });
  expect(few.covered).toBe(all.covered);
  expect(few.rules.length).toBeLessThan(all.rules.length);
  const { cuts, classes } = await study.cuts("a4");
  const used = all.rules.flatMap(({ conditions }) =>
    conditions.filter(({ attribute }) => attribute === "a4"),
  );
  expect(cuts).toEqual(expect.arrayContaining(used.map(({ value }) => value)));
  expect(classes.flatMap(({ counts }) => counts).reduce((sum, count) => sum + count)).toBe(300);
});

test("shuffled rows and renamed values change no support", async () => {
  const [header, ...rows] = generate({ rows: 200, nominal: 6 }).split("\n");
  const renamed = rows.map((row) => row.replace(/v(\d)/g, (_, value) => `w${9 - value}`)).reverse();
  const supports = async (table) => supportSum(await openStudy(lines(header, ...table)));
  expect(await supports(renamed)).toBe(await supports(rows));
});

/** Over the rows, the support of each one's strongest rule. */
async function supportSum(study) {
  const { rules, exact } = await study.rules();
  expect(exact).toBe(true);
  const best = new Uint32Array(study.rowCount);
  for (const { conditions, support } of rules) {
    for (const row of await study.matchingRows(conditions)) best[row] = Math.max(best[row], support);
  }
  return best.reduce((sum, support) => sum + support, 0);
}

describe.skipIf(!hasShared)("public tables", () => {
  const known = Object.entries(expected?.publicTables ?? {}).filter(([, facts]) => facts.bestSupportSum);

  test.each(known)("%s has its known strongest rules", async (name, facts) => {
    expect(await supportSum(await openNominal(name))).toBe(facts.bestSupportSum);
  });

  test("zoo has its known number of minimal rules", async () => {
    const study = await openNominal("zoo");
    const all = new Set();
    for (let row = 0; row < study.rowCount; row++) {
      for (const rule of (await study.valueReducts(row, { limit: Infinity })).rules) all.add(text(rule));
    }
    expect(all.size).toBe(expected.publicTables.zoo.minimalCertainRules);
  });

  test("mpg's cut rises with the minimum support", async () => {
    const { conditions, byMinSupport } = expected.mpgLevelSearch;
    const table = sharedText("data/mpg.csv");
    const names = table.split("\n")[0].trim().split(",").slice(0, -1);
    const options = (name) =>
      conditions.includes(name) ? { role: "condition", type: "nominal" } : { role: "ignore" };
    const columns = Object.fromEntries(names.map((name) => [name, options(name)]));
    const study = await openStudy(table, { tree: sharedText("data/mpg.tree.txt"), columns });
    for (const [minSupport, known] of Object.entries(byMinSupport)) {
      const { cut, rules, fallback, exact } = await study.levelSearch({ minSupport: Number(minSupport) });
      expect({ cut, rules: rules.length, fallback: fallback.length, exact }).toEqual({
        ...known,
        exact: true,
      });
    }
  });

  test.each(["glass", "ecoli", "diabetes", "iris"])("certain rules cover %s", async (name) => {
    const { rules, covered } = await (await openStudy(sharedText(`data/${name}.csv`))).rules();
    expect(covered).toBeGreaterThanOrEqual(0.95);
    expect(rules.every(({ accuracy }) => accuracy === 1)).toBe(true);
  });
});
