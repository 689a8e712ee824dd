import type { Capacity, Ranking } from "roughcut";
import { describe, expect, test } from "vitest";
import { HIRING } from "./papers";
import { openStudy } from "./support";

const APPLICANT = { a1: 3, a2: 3, a3: 0, a4: 1 };

const STUDENTS = "maths,physics,literature,passed\n18,16,10,yes\n10,12,18,yes\n14,15,15,yes";
const GRABISCH: Capacity = [
  { attributes: ["maths"], value: 0.45 },
  { attributes: ["physics"], value: 0.45 },
  { attributes: ["literature"], value: 0.3 },
  { attributes: ["maths", "physics"], value: 0.5 },
  { attributes: ["maths", "literature"], value: 0.9 },
  { attributes: ["physics", "literature"], value: 0.9 },
];

const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 10));
const scoresByRow = ({ cases }: Ranking) => cases.toSorted((a, b) => a.row - b.row).map(({ score }) => score);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

describe("the hiring example", () => {
  test("gives the paper's measure, scores and decision", async () => {
    const study = await openStudy(HIRING);
    const sets = [[], ["a2"], ["a1", "a2"], ["a2", "a4"], ["a1", "a2", "a3", "a4"]];
    expect(await Promise.all(sets.map((set) => study.measure(set)))).toEqual(
      closeTo([0, 2 / 7, 3 / 7, 5 / 7, 1]),
    );
    const ranking = await study.rank(APPLICANT);
    expect(scoresByRow(ranking)).toEqual(closeTo([14, 21, 21, 16, 26, 28, 16].map((n) => n / 42)));
    expect(ranking.cases.map(({ row }) => row + 1)).toEqual([6, 5, 3, 2, 4, 7, 1]);
    expect(ranking.cases[2].score).toBe(ranking.cases[3].score);
    expect(ranking).toMatchObject({
      decision: "0",
      tied: [],
      votes: [{ decision: "0", count: 1, weight: 1 }],
    });
    expect((await study.rank(APPLICANT, { top: 3 })).cases).toEqual(ranking.cases.slice(0, 3));
  });

  test("explains a score step by step", async () => {
    const { score, steps } = await (await openStudy(HIRING)).explainScore(APPLICANT, 5);
    expect(steps.map(({ attribute }) => attribute)).toEqual(["a4", "a3", "a1", "a2"]);
    expect(steps[0]).toMatchObject({ rowValue: "3", caseValue: "1", distance: 2 });
    expect(steps.map(({ measure }) => measure)).toEqual(closeTo([1, 5 / 7, 3 / 7, 2 / 7]));
    expect([score, sum(steps.map(({ term }) => term))]).toEqual(closeTo([2 / 3, 2 / 3]));
  });

  test("takes cases that leave out columns, or bring new or missing values", async () => {
    const study = await openStudy(HIRING);
    expect(scoresByRow(await study.rank({}))).toEqual(Array(7).fill(1));
    const { steps } = await study.explainScore({ a1: 9, a2: "?", a3: 0.5 }, 0);
    expect(
      Object.fromEntries(steps.map((step) => [step.attribute, [step.caseValue, step.distance]])),
    ).toEqual({
      a1: ["9", 8],
      a2: ["?", 1],
      a3: ["0.5", 0.5],
      a4: [undefined, 0],
    });
  });

  test("ranks by the other aggregates", async () => {
    const study = await openStudy(HIRING);
    const best = async (options: object) => (await study.explainScore(APPLICANT, 5, options)).score;
    expect(await best({ aggregate: "sugeno" })).toBeCloseTo(0.5);
    expect(await best({ aggregate: "average" })).toBeCloseTo(17 / 24);
    expect(await best({ aggregate: "average", weights: { a1: 0, a2: 0, a3: 0 } })).toBeCloseTo(1 / 3);
    expect(await best({ aggregate: "owa", orness: 0 })).toBeCloseTo(1 / 3);
    expect((await study.rank(APPLICANT, { aggregate: "topsis" })).cases[0].row).toBe(5);
    expect(await best({})).toBeCloseTo(2 / 3);
  });
});

test("a tied vote names every tied decision and the concept that they share", async () => {
  const study = await openStudy("load,vehicle\nliquid,tanker\nsand,tipper\nmail,van\nmail,van", {
    tree: "truck\n  tanker\n  tipper\nvan",
    columns: { load: { tree: "bulk\n  liquid\n  sand\n  grain\nparcels\n  mail" } },
  });
  const ranking = await study.rank({ load: "grain" }, { distances: "tree" });
  expect(scoresByRow(ranking)).toEqual(closeTo([2 / 3, 2 / 3, 0.5, 0.5]));
  expect(ranking.tied).toEqual(["tanker", "tipper"]);
  expect(ranking.shared).toEqual({ concept: "truck", open: ["tanker", "tipper"] });
  expect((await study.rank({ load: "grain" })).decision).toBe("van");
});

test("a column's unit changes no score, unless raw differences are asked for", async () => {
  const scoresIn = async (unit: number, options = {}) => {
    const rows = [1.5, 2.25, 4.75, 30.5].map((length, at) => `${length * unit},${"xyxx"[at]},${"aabb"[at]}`);
    const study = await openStudy(["length,colour,kind", ...rows].join("\n"));
    return scoresByRow(await study.rank({ length: 3 * unit, colour: "x" }, options));
  };
  expect(await scoresIn(1000)).toEqual(closeTo(await scoresIn(1)));
  expect((await scoresIn(1, { distances: "raw" }))[0]).toBeCloseTo(1 / 2.5);
});

describe("a typed measure", () => {
  test("ranks Grabisch's students", async () => {
    const students = await (await openStudy(STUDENTS)).rankAlternatives(GRABISCH);
    expect(students.map(({ row }) => row)).toEqual([2, 0, 1]);
    expect(students.map(({ score }) => score)).toEqual(closeTo([14.9, 13.9, 13.6]));
    expect(students.map(({ steps = [] }) => sum(steps.map(({ term }) => term)))).toEqual(
      closeTo([14.9, 13.9, 13.6]),
    );
  });

  test("is refused, by name, where it is not monotone", async () => {
    const measure = GRABISCH.with(3, { attributes: ["maths", "physics"], value: 0.4 });
    await expect((await openStudy(STUDENTS)).rank({ maths: 12 }, { measure })).rejects.toMatchObject({
      code: "not-monotone",
      message: expect.stringMatching(/\{maths\} is worth 0.45, but \{maths, physics\}/),
    });
  });
});

test.each([
  ["one-class", STUDENTS, /same decision/],
  ["no-dependency", "maths,passed\n1,yes\n1,no\n2,yes\n2,no", /twin/],
])(
  "where μ does not exist (%s), the error says why and the average still ranks",
  async (code, table, message) => {
    const study = await openStudy(table);
    await expect(study.rank({ maths: 1 })).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
    expect((await study.rank({ maths: 1 }, { aggregate: "average" })).cases).toHaveLength(study.rowCount);
  },
);

test.each([{ voters: 0 }, { top: -1 }, { orness: 2 }, { precision: 0.5 }, { measure: "gini" }])(
  "refuses %o",
  async (options) => {
    const study = await openStudy(HIRING);
    await expect(study.rank(APPLICANT, options as object)).rejects.toMatchObject({ code: "bad-option" });
  },
);

test.each(["plain", "learned"] as const)(
  "with hundreds of values in a column, a batch is decided as each case's whole ranking is: %s",
  async (distances) => {
    const rows = Array.from({ length: 900 }, (_, at) => `t${at % 400},${(at * 7) % 11},c${(at * at) % 7}`);
    const study = await openStudy(["town,size,decision", ...rows].join("\n"));
    const cases = ["t0", "t17", "t399", "unseen", "?"].map((town, size) => ({ town, size }));
    const rankings = await Promise.all(cases.map((newCase) => study.rank(newCase, { distances })));
    expect(await study.classify(cases, { distances })).toMatchObject(
      rankings.map(({ decision, tied }) => ({ decision, tied })),
    );
  },
);
