import { defaults, open } from "roughcut";
import { expect, test } from "vitest";
import { HIRING } from "./papers";
import { openStudy } from "./support";
import { failure } from "./tables";

const APPLICANT = { a1: 3, a2: 3, a3: 0, a4: 1 };

test("every call refuses an option that it does not know", async () => {
  const study = await openStudy(HIRING);
  const calls = Object.entries(study).filter(
    ([name, call]) => typeof call === "function" && !["rowId", "close"].includes(name),
  );
  const conditions = [[study.columns.find(({ role }) => role === "condition").name]];
  const leading = {
    rank: [APPLICANT],
    explainScore: [APPLICANT, 0],
    valueReducts: [0],
    cones: [0],
    unionRows: [{ op: ">=", decision: "1" }],
    classify: [[]],
    rankAlternatives: [[]],
  };
  expect(calls.length).toBeGreaterThan(20);
  for (const [name, call] of calls) {
    const args = leading[name] ?? Array(call.length - 1).fill(conditions[0]);
    expect((await failure(call(...args, { nonsense: 1 }))).message, name).toMatch(/no option "nonsense"/);
  }
});

test.each([
  ["rules", { minSuport: 5 }, /no option "minSuport".*"minSupport"/],
  ["rules", { voters: 3 }, /no option "voters"/],
  ["evaluate", { tune: "false" }, /tune cannot be "false"\. Use true or false\./],
  ["evaluate", { method: "lem" }, /method cannot be "lem".*nearest is "lem2"/],
  ["evaluate", { minConfidence: 80 }, /minConfidence cannot be 80\. Use a number from 0 to 1\./],
  ["evaluate", { costs: [{ actual: "a", predicted: "b", cost: -1 }] }, /costs\[0\]\.cost cannot be -1/],
  ["evaluate", { costs: [{ actual: "a", cost: 1 }] }, /costs\[0\]\.predicted is missing/],
  ["levelSearch", { beam: 1.5 }, /beam cannot be 1.5\. Use a whole number from 1 to 100\./],
  ["levelSearch", { minSupport: 5n }, /minSupport cannot be 5/],
])("%s refuses %o, and says what would do", async (call, options, message) => {
  const error = await failure((await openStudy(HIRING))[call](options));
  expect(error).toMatchObject({ code: "bad-option", message: expect.stringMatching(message) });
});

test("open refuses an option that it does not know", async () => {
  expect((await failure(open({ table: HIRING, colums: {} }))).message).toMatch(/"colums".*"columns"/);
});

test("the defaults are what an empty call uses", async () => {
  const study = await openStudy(HIRING);
  const { aggregate, method, ...settings } = defaults;
  for (const name of [aggregate, method])
    expect(await study.classify([APPLICANT], { ...settings, method: name })).toEqual(
      await study.classify([APPLICANT], { method: name }),
    );
});
