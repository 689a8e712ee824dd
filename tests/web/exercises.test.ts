import { createHash } from "node:crypto";
import { readTable } from "roughcut";
import { describe, expect, test } from "vitest";
import { keyText } from "../../web/src/exercises/facts";
import { type KindName, kinds } from "../../web/src/exercises/kinds";
import { mark } from "../../web/src/exercises/marking";
import type { Key, Vocabulary } from "../../web/src/exercises/question";
import { seedsOf } from "../../web/src/exercises/seeds";
import { makeVariant, type Variant } from "../../web/src/exercises/variant";
import { bruteForce, type Expected } from "./exercise-keys";

const names = Object.keys(kinds) as KindName[];
const seeds = [
  "Zoë Ångström",
  "学生 7",
  "<b>&",
  "0",
  ...Array.from({ length: 196 }, (_, at) => `s${2027000 + at}`),
];

const tidy = (value: Expected) =>
  typeof value === "number"
    ? Math.round(value * 1e9) + 0
    : value.map((item) => (Array.isArray(item) ? item.toSorted().join() : item)).sort();

function expectRightKey(variant: Variant) {
  expect(
    variant.steps.map(({ key }) => tidy(key.value)),
    variant.seed,
  ).toEqual(bruteForce(variant).map(tidy));
  for (const { key } of variant.steps) expect(mark(keyText(key), key).verdict, keyText(key)).toBe("right");
}

test.each(names)("%s: over 200 seeds the key is brute force's, and no step is trivial", async (name) => {
  const tables = new Set<string>();
  for (const seed of seeds) {
    const variant = await makeVariant(name, seed);
    expectRightKey(variant);
    tables.add(JSON.stringify(variant.table));
    const keys = bruteForce(variant);
    for (const key of keys) expect(typeof key === "number" ? key : key.length).toBeGreaterThan(0);
    if (name === "reducts") {
      const reducts = keys[2] as string[][];
      expect(reducts.length).toBeGreaterThan(1);
      expect(reducts.every(({ length }) => length > 1 && length < 4)).toBe(true);
    }
  }
  expect(tables.size).toBe(seeds.length);
});

test("a seed keeps its table, since keys that are already printed depend on it", async () => {
  const variants = await Promise.all(names.map((name) => makeVariant(name, "s2027000")));
  const asked = variants.map(({ table, steps }) => [table, steps.map(({ key }) => tidy(key.value))]);
  expect(createHash("sha256").update(JSON.stringify(asked)).digest("hex").slice(0, 12)).toMatchInlineSnapshot(
    `"8364134dba96"`,
  );
  expect((await makeVariant("gamma", " S2027000 ")).table).toEqual(variants[1].table);
});

describe("a teacher's own table", () => {
  const own = async (text: string, options = {}) => ({ table: (await readTable(text)).sheet, ...options });
  const LOAVES = `Id,Flour,Yeast,Kitchen,Proof,Result
b1,white,fresh,warm,10,risen\nb2,white,fresh,cold,12,risen\nb3,rye,fresh,warm,10,risen\nb4,rye,fresh,warm,10,flat
b5,white,old,warm,10,flat\nb6,rye,old,cold,12,flat\nb7,white,old,cold,12,flat\nb8,rye,fresh,cold,12,flat`;

  test.each(["approximations", "gamma", "reducts", "choquet", "strongest"] as const)(
    "gives %s",
    async (name) => {
      const table = await own(LOAVES);
      for (const seed of seeds.slice(0, 5)) {
        const variant = await makeVariant(name, seed, table);
        expect(variant.table.rows[0]).toEqual(["b1", "white", "fresh", "warm", "10", "risen"]);
        expectRightKey(variant);
      }
    },
  );

  test("gives a cut from paths, dominance from directions, and a choice from marks", async () => {
    const paths =
      "Load,Way,Vehicle\nwet,far,truck > tanker\ndry,far,truck > tipper\ndry,far,truck > tanker\nbox,near,van";
    expectRightKey(await makeVariant("cut", "1", await own(paths)));
    const columns = {
      Size: { direction: "gain" },
      Rent: { direction: "cost" },
      Grade: { type: "ordinal", order: ["bad", "good"] },
    };
    const flats = await own("Size,Rent,Grade\n3,5,good\n4,4,bad\n1,7,bad\n5,4,good", { columns });
    expectRightKey(await makeVariant("dominance", "1", flats));
    const marks = await own("Name,Food,View,Access\nLoft,9,3,7\nBarn,3,9,8\nHall,6,5,6\nTent,5,4,2");
    expectRightKey(await makeVariant("alternatives", "1", marks));
  });

  test.each([
    ["cut", LOAVES, "have no tree"],
    ["alternatives", LOAVES, "three criteria"],
    ["dominance", LOAVES, "gains or costs"],
    ["gamma", LOAVES.replace("b2,white", "b2,"), "missing cells in Flour"],
    ["gamma", LOAVES.replaceAll("flat", "risen"), "at least two values"],
    ["gamma", `a,b,d${"\nx,y,yes\nu,v,no".repeat(11)}`, "22 rows are too many"],
    ["approximations", "a,b,d\nx,y,yes\nx,y,yes\nu,v,no\nu,v,no", "boundaries are empty"],
    ["reducts", "a,b,d\nx,y,yes\nx,v,no\nu,y,no\nu,v,yes", "only reduct"],
  ] as const)("is refused for %s, with the reason", async (name, text, reason) => {
    await expect(makeVariant(name, "1", await own(text))).rejects.toThrow(reason);
  });
});

describe("answers as students type them", () => {
  const rows: Vocabulary = { noun: "row", spellings: [1, 2, 3, 10].map((n) => [`x${n}`, `${n}`]) };
  const of: Vocabulary = {
    noun: "condition",
    spellings: [
      ["Sky", "S", "Sky=clear"],
      ["Wind speed", "W"],
      ["Age", "A"],
    ],
  };
  const cases: [key: Key, right: string[], wrong: string[]][] = [
    [
      { type: "number", value: 2 / 3 },
      ["2/3", " 4 / 6 ", "⅔", "0.67", ".667", "0,67", "0.66", "0.666…", "67%", "66.7 %", "γ = 4/6 ≈ 0.67"],
      ["0.7", "0.68", "0.65", "67", "3/2", "67/100", "1", "2/0", "two", "-2/3", "."],
    ],
    [{ type: "number", value: 0.5 }, ["0.5", "½", "50%", "0.50"], ["0.49", "0.51", "0", "1"]],
    [{ type: "number", value: 4.5 }, ["9/2", "4 1/2", "4½", "4,5"], ["4", "5", "41/2"]],
    [
      { type: "set", value: ["x1", "x10"], of: rows },
      ["{x1, x10}", "x10 x1", "10,1", "X1; X10", "x₁ and x_10", "X = {1, 10}", "x1 x1 x10"],
      ["x1", "x1 x2 x10", "x11", "none", "{"],
    ],
    [{ type: "set", value: [], of: rows }, ["∅", "{}", "{ }", "None", "-"], ["x1", "?"]],
    [
      { type: "sets", value: [["x1", "x3"], ["x2"]], of: rows },
      ["{x2}, {x3, x1}", "{{1,3},{2}}", "1 3; 2", "1,3 | 2", "x1 x3, x2", "U/B = [1 3] [2]"],
      ["1 2 3", "1; 2; 3", "{1, 3}"],
    ],
    [
      {
        type: "sets",
        value: [
          ["Sky", "Age"],
          ["Wind speed", "Age"],
        ],
        of,
      },
      ["{age, wind speed}, {Sky, Age}", "SA, WA", "sa + wa", "(S ∧ A) ∨ (W ∧ A)", "Sky = clear and A; W & A"],
      ["SWA", "SA", "S; W; A"],
    ],
    [
      { type: "clauses", value: [["Age"], ["Sky", "Wind speed"]], of },
      [
        "Age ∧ (Sky ∨ Wind speed)",
        "(w or s) and a",
        "A(S+W)",
        "f = a & (s | w)",
        "a ^ (s v w)",
        "{A}, {S, W}",
      ],
      ["A or (S and W)", "A or (S or W)", "A and S and W"],
    ],
  ];
  test.each(cases)("%j", (key, right, wrong) => {
    expect(right.filter((text) => mark(text, key).verdict !== "right")).toEqual([]);
    expect(wrong.filter((text) => mark(text, key).verdict === "right")).toEqual([]);
  });

  test("a wrong one is told what is amiss, and not the key", () => {
    const key: Key = { type: "set", value: ["x1", "x10"], of: rows };
    expect(mark("1 2", key).remark).toBe("x2 does not belong. 1 row is missing.");
    expect(mark("x9", key)).toEqual({ verdict: "unread", remark: "There is no row “x9”." });
    expect(mark("0.7", { type: "number", value: 2 / 3 }).remark).toContain("two decimals");
  });
});

test("a handout's seeds are counted or listed", () => {
  expect(seedsOf("2", "quiz")).toEqual(["quiz-1", "quiz-2"]);
  expect(seedsOf("Ann Lee, 7\n7;")).toEqual(["Ann Lee", "7"]);
  for (const text of ["", "0", "2027001"]) expect(() => seedsOf(text)).toThrow("1 to 500");
});
