import { ruleText } from "roughcut";
import { expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { hasShared, openStudy, sharedText } from "./support";

const method = "list";
const noisy = generate({ rows: 150, nominal: 4, numeric: 2, classes: 3, signal: 0.7, noise: 0.1 });
const loans = [
  "debt,job,since,loan",
  ...Array.from({ length: 120 }, (_, row) => {
    const [debt, job] = [(row * 37) % 100, row % 4 ? "yes" : "no"];
    return [debt, job, `2024-03-${10 + (row % 19)}`, debt > 50 || job === "no" ? "refuse" : "grant"].join();
  }),
].join("\n");
const rule = (attribute, op, value, decision) => ({ conditions: [{ attribute, op, value }], decision });

test("rules, levelSearch and classify use one list, whose first match decides", async () => {
  const study = await openStudy(noisy);
  const { rules, decides } = await study.rules({ method });
  expect(decides).toBe("firstMatch");
  expect(rules.at(-1).conditions).toEqual([]);
  expect((await study.levelSearch({ method })).rules).toEqual(rules);

  const [names, ...rows] = noisy.split("\n").map((line) => line.split(","));
  const cases = rows.map((cells) =>
    Object.fromEntries(names.slice(0, -1).map((name, at) => [name, cells[at]])),
  );
  const answers = await study.classify(cases, { method });
  const taken = await study.firstMatches(rules);
  expect(taken.reduce((sum, { count }) => sum + count, 0)).toBe(study.rowCount);
  for (const [place, { rows, count }] of taken.entries()) {
    expect(new Set(Array.from(rows, (row) => answers[row].decision))).toEqual(
      new Set([rules[place].decision]),
    );
    expect(rules[place].accuracy).toBeCloseTo(rules[place].support / count);
  }
  expect((await study.rules({ method, ruleList: rules })).rules).toEqual(rules);
});

test("testList agrees with evaluate, with and without a cap", async () => {
  const study = await openStudy(noisy);
  const tested = await study.testList({ method, folds: 3 });
  expect(tested.accuracy).toBe((await study.evaluate({ method, folds: 3 })).accuracy);
  const capped = await study.evaluate({ method, folds: 3, maxRules: 2 });
  expect(capped.ruleCount).toBeLessThanOrEqual(2);
  expect(tested.lengths[1]).toEqual({ rules: 2, accuracy: capped.accuracy });
});

test("the caller's rules decide, even against the rows, and pins come back", async () => {
  const study = await openStudy(loans);
  const ruleList = [
    { ...rule("since", ">", "2024-03-27", "grant"), pinned: true },
    rule("debt", ">", 50.5, "refuse"),
  ];
  const fixed = await study.rules({ method, ruleList });
  expect(fixed.rules.map(ruleText)).toEqual([
    "IF since > 2024-03-27 THEN grant",
    "IF debt > 50.5 THEN refuse",
    "IF anything THEN grant",
  ]);
  expect((await study.evaluate({ method, ruleList })).accuracy).toBeCloseTo(fixed.covered);
  const [answer] = await study.classify([{ debt: 99, job: "no", since: "2025-01-01" }], { method, ruleList });
  expect(answer.decision).toBe("grant");
  expect(answer.confidence).toBeCloseTo(answer.shares.grant);

  const around = await study.rules({ method, ruleList, relearn: true });
  expect(around.rules.filter(({ pinned }) => pinned)).toEqual([fixed.rules[0]]);
  expect(around.covered).toBeGreaterThan(fixed.covered);
});

test.each([
  [{ maxRules: 0 }, "maxRules cannot be 0"],
  [{ ruleList: [{ decision: "grant" }] }, "ruleList[0].conditions"],
  [{ ruleList: [rule("job", "=", "maybe", "grant")] }, 'Rule 1 names "maybe"'],
  [{ ruleList: [rule("job", ">", "no", "grant")] }, '"job" cannot be compared'],
  [{ ruleList: [rule("jobs", "=", "no", "grant")] }, "jobs"],
  [{ ruleList: [rule("job", "=", "no", "lend")] }, "lend"],
])("%j is refused", async (options, message) => {
  const study = await openStudy(loans);
  await expect(study.rules({ method, ...options })).rejects.toThrow(message);
});

test("decisions that are pure noise get few rules, and no confidence", async () => {
  const study = await openStudy(generate({ rows: 400, nominal: 8, classes: 2, signal: 0 }));
  expect((await study.rules({ method })).rules.length).toBeLessThanOrEqual(3);
  const answers = await study.classify([{}], { method });
  expect(answers[0].confidence).toBeLessThan(0.6);
});

test.skipIf(!hasShared)("a few rules sort every mushroom", async () => {
  const { rules, covered } = await (await openStudy(sharedText("data/mushroom.csv"))).rules({ method });
  expect(covered).toBe(1);
  expect(rules.length).toBeLessThanOrEqual(8);
});

test("one outlier gets no rule of its own", async () => {
  const rows = Array.from({ length: 60 }, (_, at) => {
    const debt = (at * 7) % 60;
    return `${debt},${at % 3 ? "yes" : "no"},${debt > 30 && at !== 8 ? "refuse" : "grant"}`;
  });
  const study = await openStudy(["debt,job,loan", ...rows].join("\n"), {
    columns: { debt: { role: "condition" } },
  });
  const [answer] = await study.classify([{ debt: 56, job: "yes" }], { method: "list" });
  expect(answer.decision).toBe("refuse");
});
