import fc from "fast-check";
import { classScoresReport, curveReport, scoresReport } from "roughcut";
import { expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { openStudy } from "./support";
import { failure, lines } from "./tables";

const table = generate({ rows: 300, nominal: 6, noise: 0.1 });
const [header, ...rows] = table.split("\n");

test("the baseline is the commonest decision's share, however the rows are held out", async () => {
  const study = await openStudy(
    lines("a,d", ...[..."pqrstuvw"].map((a, at) => `${a}${at % 3},${at < 4 ? "yes" : "no"}`)),
    {
      columns: { a: { role: "condition" } },
    },
  );
  for (const folds of [10, 3, "leave-one-out"])
    expect((await study.evaluate({ method: "average", folds })).baseline).toBe(0.5);
});

test("leaving one out takes one from a count", async () => {
  const counted = await openStudy(lines("a,n,d", "p,30,yes", "p,2,no", "q,20,no", "r,1,yes"), {
    columns: { n: { role: "count" } },
  });
  expect(await counted.evaluate({ method: "average", folds: "leave-one-out" })).toMatchObject({
    folds: 53,
    tested: 53,
    accuracy: 51 / 53,
  });
});

test("repeats pool the folds of successive seeds, and do not narrow the interval", async () => {
  const study = await openStudy(table);
  const options = { method: "lem2", folds: 5 };
  const [first, second] = [
    await study.evaluate({ ...options, seed: 7 }),
    await study.evaluate({ ...options, seed: 8 }),
  ];
  const both = await study.evaluate({ ...options, seed: 7, repeats: 2 });
  expect(both).toMatchObject({
    folds: 5,
    tested: 600,
    samples: { values: [...first.samples.values, ...second.samples.values] },
  });
  expect(both.accuracy).toBeCloseTo((first.accuracy + second.accuracy) / 2);
  expect(both.interval.high - both.interval.low).toBeCloseTo(first.interval.high - first.interval.low, 2);
  expect((await failure(study.evaluate({ folds: "leave-one-out", repeats: 2 }))).code).toBe("bad-option");
});

test("a report holds the seed and the settings that give its figures again", async () => {
  const study = await openStudy(table);
  const scored = await study.evaluate({ method: "cn2", beam: 2, folds: 3, curve: true });
  const {
    columns,
    rows: [line],
  } = scoresReport([{ ...scored, label: "CN2" }]);
  expect(line[columns.indexOf("seed")]).toBe(1);
  const again = await study.evaluate(JSON.parse(line[columns.indexOf("settings")]));
  expect({ ...again, seconds: 0 }).toEqual({ ...scored, seconds: 0 });
  expect(classScoresReport(scored).rows.map(([decision]) => decision)).toEqual([
    "class0",
    "class1",
    "class2",
  ]);
  expect(curveReport(scored).rows[0].slice(0, 3)).toEqual([0, 1, scored.accuracy]);
});

test("a method is best only when a paired test supports it", async () => {
  const study = await openStudy(table);
  const [lem2, aq, none] = await Promise.all(
    [{ method: "lem2" }, { method: "aq" }, { method: "lem2", minSupport: 999 }].map((options) =>
      study.evaluate(options),
    ),
  );
  expect(await study.compare([none, lem2])).toMatchObject({
    leader: 1,
    best: 1,
    behind: [{ significant: true }, { p: 1 }],
  });
  expect((await study.compare([none, lem2, aq])).best).toBeUndefined();
  expect((await study.compare([none, none])).best).toBeUndefined();
  expect((await failure(study.compare([lem2, await study.evaluate({ seed: 2 })]))).message).toMatch(
    /same folds/,
  );
});

test("a second table is scored by its true decisions and its counts", async () => {
  const study = await openStudy(lines(`n,${header}`, ...rows.slice(0, 200).map((row) => `1,${row}`)), {
    columns: { n: { role: "count" } },
  });
  const cells = rows[0].replace(/class\d$/, "");
  const test = lines(
    `N,${header}`,
    ...rows.slice(200).map((row) => `2,${row.replace("class", "CLASS")}`),
    `5,${cells}other`,
    `9,${cells}?`,
  );
  const answers = await study.classify(test, { method: "lem2" });
  const right = answers.filter(({ decision, actual }) => decision === actual).length;
  const scored = await study.evaluate({ method: "lem2", test });
  expect(right).toBeGreaterThan(50);
  expect(scored).toMatchObject({ tested: 205, accuracy: (2 * right) / 205, folds: 1 });
  expect(scored.classes.at(-1)).toMatchObject({ decision: "other", count: 5, recall: 0 });
  expect((await study.rollUp(answers)).reduce((sum, { count }) => sum + count, 0)).toBe(214);
  expect((await failure(study.evaluate({ test: [{ a1: "v0" }] }))).code).toBe("no-decision");
});

test("every fold can be held to the cut that is shown", async () => {
  // One pair of twins keeps the whole table at A. A fold that holds either out goes down to A's children.
  const study = await openStudy(lines("a,n,d", "p,1,A > x", "p,1,A > y", "q,20,A > y", "r,20,B"), {
    columns: { n: { role: "count" } },
  });
  const { cut } = await study.levelSearch();
  const answers = async (options) => {
    const { confusion } = await study.evaluate({ method: "levelSearch", folds: 2, ...options });
    return [...new Set(confusion.map(({ predicted }) => predicted))].sort();
  };
  expect(cut).toEqual(["A", "B"]);
  expect(await answers({})).not.toEqual(cut);
  expect(await answers({ cut })).toEqual(cut);
});

test("roll-ups add up, in trees and lattices and wherever the answers stop", async () => {
  const tree = lines("A", "  x", "  M", "    y", "    z", "B", "  w", "  M", "  x");
  const study = await openStudy(lines("a,d", "p,x", "q,y", "p,z", "q,w"), { tree });
  const answer = fc.record({
    decision: fc.constantFrom(...study.concepts.map(({ name }) => name)),
    count: fc.nat(9),
  });
  const property = fc.asyncProperty(fc.array(answer), async (answers) => {
    const tallies = await study.rollUp(answers);
    const beneath = (name) =>
      tallies.reduce((sum, line) => sum + (line.parent === name ? line.count - line.elsewhere : 0), 0);
    const total = answers.reduce((sum, { count }) => sum + count, 0);
    expect(tallies.reduce((sum, { own }) => sum + own, 0)).toBe(total);
    for (const [at, { concept, parent, depth, count, own, elsewhere }] of tallies.entries()) {
      expect(own + elsewhere + beneath(concept)).toBe(count);
      if (depth > 1) expect(tallies.slice(0, at).findLast((line) => line.depth < depth).concept).toBe(parent);
    }
    const inB = answers.filter(({ decision }) => !["ANY", "A"].includes(decision));
    expect(tallies.find(({ concept }) => concept === "B").count).toBe(
      inB.reduce((sum, { count }) => sum + count, 0),
    );
  });
  await fc.assert(property, { numRuns: 40, seed: 1 });
});

test.each(["strength", "lem2", "cn2", "aq"])(
  "no rule of %s is below its concept's own share",
  async (method) => {
    const study = await openStudy(generate({ rows: 300, nominal: 4, classes: 2, noise: 0.7 }));
    const { rules } = await study.rules({ method, minAccuracy: 0.3 });
    expect(rules.length).toBeGreaterThan(1);
    for (const { decision, accuracy } of rules)
      expect(accuracy).toBeGreaterThan(study.concepts.find(({ name }) => name === decision).count / 300);
  },
);

test("a stop names the threshold that caused it", async () => {
  const study = await openStudy(lines("a,n,d", "p,3,A > x", "q,9,A > y", "r,9,B"), {
    columns: { n: { role: "count" } },
  });
  const cause = async (options) => (await study.levelSearch(options)).steps[0].withoutRule;
  expect(await cause({ minGain: 5 })).toMatchObject([
    { reason: "gain", message: expect.not.stringMatching(/support/) },
  ]);
  expect(await cause({ minSupport: 5, minGain: 2 })).toMatchObject([{ concept: "A > x", reason: "support" }]);
});
