import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasShared, openStudy, sharedText } from "./support";

const SUPPLIERS = `supplier,price,days,quality
Alpha,5200,12,7
Beta,4800,20,6
Gamma,6100,7,9
Delta,5500,14,8
Epsilon,9900,30,8
Zeta,4500,25,4`;
const costs = { price: { direction: "cost" }, days: { direction: "cost" } } as const;
const suppliers = () => openStudy(SUPPLIERS, { decision: null, columns: costs });
const alternatives = (table: string, options = {}) => openStudy(table, { decision: null, ...options });
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 5));
const sum = (values: number[]) => values.reduce((total, value) => total + value);
const ids = (ranked: { id: string }[]) => ranked.map(({ id }) => id);
const scoresOf = (ranked: { id: string; score: number }[]) =>
  Object.fromEntries(ranked.map(({ id, score }) => [id, score]));

describe("ranking alternatives", () => {
  test("scales the criteria, reverses the costs, uses the last column and marks dominated rows", async () => {
    const study = await suppliers();
    const ranked = await study.rankAlternatives();
    expect(ranked[0]).toMatchObject({ id: "Gamma", dominatedBy: null });
    expect(ranked[0].score).toBeCloseTo((3800 / 5400 + 1 + 1) / 3, 12);
    expect(ranked.at(-1)).toMatchObject({ id: "Epsilon", dominatedBy: "Gamma" });
    const typed = await study.rankAlternatives([{ attributes: ["price"], value: 0.6 }]);
    expect(typed.at(-1)?.id).toBe("Epsilon");
  });

  test.each([
    ["marks out of 20", "name,a,b\nx,18,9\ny,11,16", "none"],
    ["shares", "name,a,b\nx,0.9,0.1\ny,0.2,0.3", "none"],
    ["marks out of 5 and of 10", "name,a,b\nx,5,4\ny,2,10", "range"],
    ["different units", "name,a,b\nx,1800,9\ny,1100,16", "range"],
  ])("picks the scale for %s", async (_, table, scale) => {
    expect((await (await alternatives(table)).criteria()).scale).toBe(scale);
  });

  test("leaves out a column of text, and names a row that lacks a number", async () => {
    const study = await alternatives("name,town,a,b\nx,Ayr,1,2\ny,Ayr,2,\nz,Rye,3,1", { missing: "drop" });
    expect((await study.criteria()).leftOut).toEqual(["town"]);
    expect(ids(await study.rankAlternatives()).sort()).toEqual(["x", "z"]);
    await expect(study.fitCapacity({ preferences: [["y", "x"]] })).rejects.toThrow(/y takes no part/);
    const holed = await alternatives("name,a,b\nx,1,2\ny,2,\nz,3,1");
    await expect(holed.rankAlternatives()).rejects.toThrow(/Row y has no value for "b"/);
  });

  test("gives the textbook's weighted mean, OWA and TOPSIS, whatever the capacity", async () => {
    const study = await alternatives("name,a,b\nx,3,6\ny,4,8\nz,0,0", {
      columns: { b: { direction: "cost" } },
    });
    const broken = [{ attributes: ["a"], value: 7 }];
    const score = async (options: object) => scoresOf(await study.rankAlternatives(broken, options)).x;
    // x is scaled to 0.75 and 0.25. For TOPSIS both columns become 0.6, 0.8 and 0.
    expect(await score({ aggregate: "average", weights: { a: 3 } })).toBeCloseTo(0.625, 12);
    expect(await score({ aggregate: "owa", orderWeights: [1, 4] })).toBeCloseTo(0.35, 12);
    const [toWorst, toBest] = [Math.hypot(2 * 0.6, 0.2), Math.hypot(2 * 0.2, 0.6)];
    expect(await score({ aggregate: "topsis", weights: { a: 2 } })).toBeCloseTo(
      toWorst / (toWorst + toBest),
      12,
    );
    await expect(score({ aggregate: "owa", orderWeights: [1] })).rejects.toThrow(/2 numbers/);
    await expect(score({ aggregate: "average", weights: { a: 0, b: 0 } })).rejects.toThrow(/above 0/);
  });
});

describe("a capacity fitted to preferences", () => {
  test("is the plain mean when there are none", async () => {
    const fit = await (await suppliers()).fitCapacity();
    expect(Object.values(fit.shapley)).toEqual(near([1 / 3, 1 / 3, 1 / 3]));
    expect(fit).toMatchObject({ interactions: [], weightedMeanFits: true, scale: "range" });
  });

  test.skipIf(!hasShared)("equals kappalab's", async () => {
    const { table, preferences, margin, ...expected } = JSON.parse(
      sharedText("expected-ordered.json"),
    ).capacity;
    const study = await alternatives(table.join("\n"));
    const { capacity, shapley } = await study.fitCapacity({ preferences, margin });
    const scores = (await study.rankAlternatives(capacity)).sort((a, b) => a.row - b.row);
    expect(capacity.map(({ mobius }) => mobius)).toEqual(near(expected.mobius));
    expect(Object.values(shapley)).toEqual(near(expected.shapley));
    expect(scores.map(({ score }) => score)).toEqual(near(expected.scores));
  });

  test("says when no weighted mean could do", async () => {
    const study = await alternatives("name,a,b\nleft,1,0\nright,0,1\nmiddle,0.4,0.4");
    const preferences: [string, string][] = [
      ["middle", "left"],
      ["middle", "right"],
    ];
    const fit = await study.fitCapacity({ preferences });
    expect(fit.weightedMeanFits).toBe(false);
    expect(fit.interactions).toEqual([{ attributes: ["a", "b"], value: expect.closeTo(0.3, 9) }]);
    const { alternatives: firm } = await study.acceptability({ preferences });
    expect(firm[0]).toMatchObject({ id: "middle", shares: [1, 0, 0] });
    expect(firm[1].shares[1]).toBeCloseTo(0.5, 1);
  });

  test("names a smallest conflict, of rows or of criteria", async () => {
    const study = await alternatives("name,a,b\nleft,1,0\nright,0,1\nmiddle,0.4,0.4");
    const said = {
      preferences: [
        ["middle", "left"],
        ["left", "right"],
      ] as [string, string][],
      priorities: [["b", "a"]] as [string, string][],
    };
    const refusal = {
      code: "conflicting-preferences",
      message: expect.stringMatching(/"left over right" and "b over a"/),
      detail: { conflict: { preferences: [1], priorities: [0], exact: true } },
    };
    await expect(study.fitCapacity(said)).rejects.toMatchObject(refusal);
    await expect(study.acceptability(said)).rejects.toMatchObject(refusal);
  });

  test("narrows its own margin where it must, but not one that is given", async () => {
    const study = await alternatives("name,a,b\nx,0.5,0.5\ny,0.502,0.2\nz,0,1");
    expect((await study.fitCapacity({ preferences: [["y", "x"]] })).margin).toBe(0.001);
    await expect(study.fitCapacity({ preferences: [["y", "x"]], margin: 0.05 })).rejects.toThrow(
      /margin of 0.05/,
    );
  });

  test("refuses unknown rows and options, and masses that are no capacity", async () => {
    const study = await suppliers();
    await expect(study.fitCapacity({ preferences: [["Omega", "Beta"]] })).rejects.toThrow(/no row "Omega"/);
    await expect(study.fitCapacity({ margn: 1 } as object)).rejects.toMatchObject({ code: "bad-option" });
    const { capacity } = await study.fitCapacity();
    await expect(study.rankAlternatives(capacity.with(0, { ...capacity[0], value: 0.9 }))).rejects.toThrow(
      /mobius/,
    );
    await expect(study.rankAlternatives(capacity.slice(1, 3))).rejects.toThrow(/sum to/);
  });

  test("is monotone, meets every preference and ignores the order of the rows", async () => {
    const rows = fc
      .integer({ min: 2, max: 14 })
      .chain((n) =>
        fc.array(fc.array(fc.nat(500), { minLength: n, maxLength: n }), { minLength: 6, maxLength: 6 }),
      );
    const pairs = fc.array(fc.shuffledSubarray([..."ABCDEF"], { minLength: 2, maxLength: 2 }), {
      maxLength: 5,
    });
    let fitted = 0;
    await fc.assert(
      fc.asyncProperty(rows, pairs, async (values, preferences) => {
        const head = `name,${values[0].map((_, at) => `c${at}`)}`;
        const lines = values.map((row, at) => `${"ABCDEF"[at]},${row.map((value) => value + 0.5)}`);
        const options = { preferences: preferences as [string, string][], scale: "range" as const };
        const study = await alternatives([head, ...lines].join("\n"));
        const fit = await study.fitCapacity(options).catch((error) => {
          expect(error.code).toBe("conflicting-preferences");
        });
        if (!fit) return;
        fitted++;
        for (const name of Object.keys(fit.shapley)) {
          const own = fit.capacity.filter(({ attributes }) => attributes.includes(name));
          const least = own.map(({ attributes, mobius }) =>
            attributes.length > 1 ? Math.min(0, mobius) : mobius,
          );
          expect(sum(least)).toBeGreaterThan(-1e-9);
        }
        const scores = scoresOf(await study.rankAlternatives(fit.capacity, { scale: "range" }));
        for (const [better, worse] of preferences)
          expect(scores[better] - scores[worse]).toBeGreaterThan(fit.margin - 1e-9);
        const reversed = await alternatives([head, ...lines.reverse()].join("\n"));
        expect(await reversed.fitCapacity(options)).toEqual(fit);
      }),
      { numRuns: 40, seed: 1 },
    );
    expect(fitted).toBeGreaterThan(15);
  });
});

describe("a capacity fitted to grades", () => {
  const rows = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)]);
  const gradeOf = ([income, debt]: number[]) =>
    ["no", "maybe", "yes"][Math.floor(Math.min(income, 9 - debt) / 4)];
  const table = `income,debt,loan\n${rows.map((row) => `${row},${gradeOf(row)}`).join("\n")}`;
  const columns = { loan: { type: "ordinal" as const, order: ["no", "maybe", "yes"] } };

  test("decides by the borders that it reports", async () => {
    const study = await openStudy(table, { columns });
    const { scales, interactions, borders } = await study.gradeScore();
    expect(scales).toMatchObject({ income: { worst: 0, best: 9 }, debt: { worst: 9, best: 0 } });
    expect(interactions[0].value).toBeGreaterThan(0.5);
    expect(borders.map(({ grade }) => grade)).toEqual(["no", "maybe", "yes"]);
    const answers = await study.classify(
      rows.map(([income, debt]) => ({ income, debt })),
      { method: "score" },
    );
    expect(answers.map(({ decision }) => decision)).toEqual(rows.map(gradeOf));
    for (const { decision, score = NaN } of answers)
      expect(borders.findLast(({ above }) => score > above)?.grade).toBe(decision);
    expect((await study.evaluate({ method: "score" })).accuracy).toBeGreaterThan(0.9);
  });

  test("asks for an order of the decisions", async () => {
    const study = await openStudy(table, { columns: { loan: { type: "nominal" } } });
    await expect(study.gradeScore()).rejects.toMatchObject({ code: "not-ordered" });
  });
});
