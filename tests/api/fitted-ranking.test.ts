import { describe, expect, test } from "vitest";
import { HIRING } from "./papers";
import { hasShared, openStudy, sharedText } from "./support";

const tenFolds = (study) => ({ folds: Array.from({ length: study.rowCount }, (_, row) => row % 10) });
const byWeight = ({ shapley }) => Object.keys(shapley).sort((a, b) => shapley[b] - shapley[a]);

function draws(seed: number) {
  const even = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  return { even, normal: () => Math.sqrt(-2 * Math.log(even())) * Math.cos(2 * Math.PI * even()) };
}

/** Numbers, of which the first `telling` lie a standard deviation higher in every other row. */
function shifted(rowCount: number, columnCount: number, telling: number): string {
  const { normal } = draws(7);
  const names = Array.from({ length: columnCount }, (_, at) => `gene ${at}`);
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const ill = (row + Math.floor(row / 10)) % 2;
    return [...names.map((_, at) => (normal() + (at < telling ? ill : 0)).toFixed(3)), ill ? "ill" : "well"];
  });
  return [[...names, "class"], ...rows].join("\n");
}

describe("which ranking is in force", () => {
  test("the paper's on a textbook table, unless a fit is asked for", async () => {
    const study = await openStudy(HIRING);
    expect((await study.rank({ a1: 3 })).tuning).toBeUndefined();
    expect(await study.importance()).toMatchObject({ measure: "dependency", additive: false });
    expect((await study.rank({ a1: 3 }, { tune: true })).tuning?.measure).toBe("fitted");
  });

  test("the fitted one on a larger table, unless the settings name what it would pick", async () => {
    const study = await openStudy(shifted(60, 4, 2));
    const tuningWith = async (options: object) => (await study.rank({ "gene 0": 1 }, options)).tuning;
    expect(await tuningWith({})).toMatchObject({ measure: "fitted", distances: "learned", voters: 60 });
    for (const options of [{ tune: false }, { voters: 1 }, { measure: "dependency" }, { distances: "plain" }])
      expect(await tuningWith(options)).toBeUndefined();
    expect(await tuningWith({ tune: true, voters: 1 })).toEqual(await tuningWith({}));
  });

  test("importance describes the measure that the scores are made of", async () => {
    const study = await openStudy(shifted(60, 4, 2));
    const typed = [{ attributes: ["gene 3"], value: 1 }];
    for (const [options, measure] of [
      [{}, "fitted"],
      [{ measure: "relevance" }, "relevance"],
      [{ aggregate: "average", weights: { "gene 1": 5 } }, "weights"],
      [{ measure: typed }, "typed"],
    ] as const) {
      const importance = await study.importance(options);
      expect(importance).toMatchObject({ measure, additive: measure !== "typed" });
      const { score, steps } = await study.explainScore(
        { "gene 0": 1, "gene 1": 0, "gene 3": 2 },
        5,
        options,
      );
      const weighted = steps.map(({ attribute, degree }) => degree * importance.shapley[attribute]);
      expect(weighted.reduce((sum, term) => sum + term)).toBeCloseTo(score, 10);
    }
  });
});

test.each([false, true])(
  "a number's distance can be worked out from its step, with tune: %s",
  async (tune) => {
    const study = await openStudy(shifted(60, 4, 2));
    const { steps } = await study.explainScore({ "gene 0": 0.25 }, 3, { tune });
    const {
      positions: [own, other],
      scale,
      distance,
    } = steps[0];
    expect(Math.abs(own - other) / scale).toBeCloseTo(distance, 12);
    expect(own === 0.25).toBe(!tune);
  },
);

test.each([false, true])(
  "a past row is ranked against a table that lacks it, with tune: %s",
  async (tune) => {
    const [head, first, ...rest] = shifted(60, 4, 2).split("\n");
    const cells = Object.fromEntries(
      first
        .split(",")
        .slice(0, -1)
        .map((cell, at) => [`gene ${at}`, cell]),
    );
    const whole = await openStudy([head, ...rest, first].join("\n"));
    const others = await openStudy([head, ...rest].join("\n"));
    expect(await whole.rank(cells, { tune, without: 59 })).toEqual(await others.rank(cells, { tune }));
  },
);

test("leaving out a row with a count leaves its equals in", async () => {
  const study = await openStudy("sky,count,play\nsun,9,yes\nrain,4,no\nfog,1,no", {
    columns: { count: { role: "count" } },
  });
  expect((await study.rank({ sky: "sun" }, { without: 0 })).cases[0]).toMatchObject({ row: 0, count: 8 });
});

test("where γ is 0, the fit still ranks, and its confidence is the share that is right", async () => {
  const rows = Array.from(
    { length: 1000 },
    (_, at) => `t${at % 20},${at % 2 === Number(at < 200) ? "a" : "b"}`,
  );
  const study = await openStudy(["town,class", ...rows].join("\n"));
  await expect(study.rank({ town: "t0" }, { tune: false })).rejects.toMatchObject({ code: "no-dependency" });
  const [answer] = await study.classify([{ town: "t0" }]);
  expect(answer.decision).toBe("a");
  expect(answer.confidence).toBeCloseTo(0.8, 1);
});

test("40 telling columns are found among 1,999", async () => {
  const study = await openStudy(shifted(100, 1999, 40));
  expect((await study.evaluate(tenFolds(study))).accuracy).toBeGreaterThanOrEqual(0.95);
  const top = byWeight(await study.importance()).slice(0, 40);
  expect(top.filter((name) => Number(name.slice(5)) < 40).length).toBeGreaterThanOrEqual(28);
});

test("very many columns of noise give no sure answers", async () => {
  const [head, ...rows] = shifted(140, 500, 0).split("\n");
  const study = await openStudy([head, ...rows.slice(40)].join("\n"));
  const cases = rows
    .slice(0, 40)
    .map((row) => Object.fromEntries(row.split(",", 500).map((cell, at) => [`gene ${at}`, cell])));
  const answers = await study.classify(cases);
  expect(answers.reduce((sum, { confidence }) => sum + confidence, 0) / 40).toBeLessThan(0.65);
});

describe.skipIf(!hasShared)("on public tables", () => {
  test("a column of random numbers is among those that matter least", async () => {
    const { even } = draws(3);
    const lines = sharedText("data/heart.csv").trim().split("\n");
    const study = await openStudy(
      lines.map((line, at) => `${at ? even().toFixed(4) : "noise"},${line}`).join("\n"),
    );
    const importance = await study.importance();
    expect(byWeight(importance).slice(-4)).toContain("noise");
    expect(importance.shapley.noise).toBeLessThan(0.03);
  });

  test("one row's outliers cost no other row", async () => {
    const text = sharedText("data/iris.csv");
    const lines = text.split("\n");
    const spoilt = lines.with(5, lines[5].split(",").fill("9999", 2, 4).join(",")).join("\n");
    const [before, after] = await Promise.all([text, spoilt].map((table) => openStudy(table)));
    const rightOn = async (study) => Math.round((await study.evaluate(tenFolds(study))).accuracy * 150);
    expect(await rightOn(after)).toBeGreaterThanOrEqual((await rightOn(before)) - 1);
  });

  test("the fit beats the paper's method on a noisy table", async () => {
    const study = await openStudy(sharedText("data/ecoli.csv"));
    const paper = await study.evaluate({ ...tenFolds(study), tune: false });
    const fitted = await study.evaluate(tenFolds(study));
    expect(fitted.tunings).toHaveLength(10);
    expect(fitted.accuracy).toBeGreaterThan(paper.accuracy + 0.05);
  });
});
