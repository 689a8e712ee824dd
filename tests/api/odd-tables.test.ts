import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { failure, lines } from "./tables";

function expectFinite(result) {
  JSON.stringify(result, (key, value) => {
    if (typeof value === "number") expect(Number.isFinite(value), key).toBe(true);
    return value;
  });
}

test.each([
  ["one condition", ["a,d", "1,p", "2,q"], true],
  ["a constant column", ["a,b,d", "1,0.5,p", "2,0.5,q"], true],
  ["an empty column", ["a,b,d", "1,,p", "2,,q"], true],
  ["one class", ["a,d", "1,p", "2,p"], false],
  ["one row", ["a,d", "1,p"], false],
  ["two equal rows that disagree", ["a,d", "1,p", "1,q"], false],
])("%s gives a result or says why not", async (_, rows, ranks) => {
  const study = await openStudy(lines(...rows));
  expectFinite([await study.rules(), await study.levelSearch(), await study.dependency(["a"])]);
  const ranking = study.rank({ a: 1 });
  if (ranks) expect(await ranking).toMatchObject({ decision: "p", cases: [{ score: 1 }, { score: 0.5 }] });
  else expect((await failure(ranking)).message).toMatch(/decision/);
});

test("a table with no rows opens, and says that there is nothing to learn from", async () => {
  expect((await failure((await openStudy("a,b,d")).rules())).code).toBe("no-rows");
});

test("a class with an empty lower approximation is reported, and the others get rules", async () => {
  const { rules, withoutRule } = await (await openStudy(lines("a,d", "1,p", "2,q", "3,q", "3,r"))).rules();
  expect(rules.map(({ decision }) => decision).sort()).toEqual(["p", "q"]);
  expect(withoutRule).toMatchObject([{ concept: "r", reason: "conflict" }]);
});

test("800 columns with long names", async () => {
  const names = Array.from(
    { length: 800 },
    (_, at) => `${"a long question, asked at length ".repeat(6)}${at}`,
  );
  const rows = Array.from({ length: 30 }, (_, row) => [
    ...names.map((_, at) => (at === 700 ? row % 2 : (row * at) % 3)),
    row % 2,
  ]);
  const study = await openStudy(lines(...[[...names, "d"], ...rows].map((row) => row.join("\t"))));
  expect((await study.rules()).rules.map(({ conditions }) => conditions[0].attribute)).toEqual([
    names[700],
    names[700],
  ]);
  expect((await study.rank({ [names[700]]: 1 })).decision).toBe("1");
});

describe("new cases", () => {
  const table = lines(
    "colour\tprice\td",
    "red\t1,5\tbuy",
    "blue\t2,5\tbuy",
    "red\t7,5\tpass",
    "blue\t9,5\tpass",
  );
  const decide = async (cases, method) => (await openStudy(table)).classify(cases, { method });

  test.each(["choquet", "strength"])("unseen values and far numbers are decided by %s", async (method) => {
    const answers = await decide(
      [
        { colour: "green", price: -100 },
        { colour: "red", price: 1e6 },
      ],
      method,
    );
    expect(answers.map(({ decision }) => decision)).toEqual(["buy", "pass"]);
  });

  test("a number on a threshold meets <=", async () => {
    const { rules } = await (await openStudy(table)).rules();
    const [{ value }] = rules[0].conditions;
    expect(await decide([{ price: value }], "strength")).toMatchObject([{ decision: "buy", by: "rules" }]);
  });

  test("a second table is matched by name, and read with the first one's formats", async () => {
    const answers = await decide(lines("Price\tColour", "1,125\tBLUE", "8\tred"), "strength");
    expect(answers.map(({ decision }) => decision)).toEqual(["buy", "pass"]);
  });

  test("one that no rule matches says what was used", async () => {
    const study = await openStudy(lines("a,d", "x,p", "x,p", "y,q"));
    const [{ by, reason }] = await study.classify([{ a: "z" }], { method: "strength" });
    expect(by).not.toBe("rules");
    expect(reason).toMatch(/no rule/i);
  });

  test.each([
    [[{ price: "cheap" }], "not-a-number"],
    [[{ cost: 1 }], "unknown-column"],
    ["x,y\n1,2", "unknown-column"],
    ["colour,prize\nred,2", "unknown-column"],
  ])("%j is refused", async (cases, code) => {
    expect((await failure(decide(cases, "choquet"))).code).toBe(code);
  });
});
