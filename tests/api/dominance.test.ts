import { contradictionsReport, rulesReport, unionsReport } from "roughcut";
import { describe, expect, test } from "vitest";
import { orderedColumns } from "../bench/ordered-tables.mjs";
import { generate } from "./generated.mjs";
import { hasShared, openStudy, sharedBytes, sharedText } from "./support";

/** Dee is as good as Cy at maths and is absent less, yet has the lower grade. */
const PUPILS = `name,maths,absences,grade
Ann,good,1,A
Bo,good,4,B
Cy,fair,3,B
Dee,fair,2,C
Ed,poor,5,C
Flo,fair,6,C`;
const columns = {
  name: { role: "id" },
  maths: { order: ["poor", "fair", "good"], direction: "gain" },
  absences: { direction: "cost" },
  grade: { role: "decision", type: "ordinal", order: ["C", "B", "A"] },
};
const pupils = () => openStudy(PUPILS, { columns });

test("the unions' approximations, and the rows behind them", async () => {
  const study = await pupils();
  const found = await study.dominance();
  expect(found.quality).toBeCloseTo(4 / 6);
  expect(unionsReport(found).rows.map((row) => row.slice(0, 5).join())).toEqual([
    "at least A,1,1,0,1",
    "at least B,3,2,2,4",
    "at most C,3,2,2,4",
    "at most B,5,5,0,5",
  ]);
  expect(await study.unionRows({ op: ">=", decision: "B" })).toEqual({ lower: [0, 1], boundary: [2, 3] });
  expect((await study.dominance({ epsilon: 1 / 3 })).quality).toBe(1);
  const both = ["maths", "absences"];
  expect(await study.dominanceReducts()).toEqual({ core: both, reducts: [both], complete: true });
});

test("the contradicting pair, and a row's cones", async () => {
  const study = await pupils();
  const found = await study.contradictions();
  expect(found).toMatchObject({ pairCount: 1, involved: 2, removals: [{ pairs: 1 }] });
  expect(contradictionsReport(found, study).rows).toEqual([["Dee", "C", "Cy", "B"]]);
  expect(await study.cones(2)).toEqual({ dominating: [0, 2, 3], dominated: [2, 4, 5] });
  expect((await study.cones(2, { attributes: ["maths"] })).dominated).toEqual([2, 3, 4, 5]);
  const { values, codes } = await study.columnValues("maths");
  expect(Array.from(codes, (code) => values[code]).join()).toBe("good,good,fair,fair,poor,fair");
});

test("a textbook table gets certain rules, which light their own rows", async () => {
  const study = await pupils();
  const { rules, grading } = await study.rules({ method: "dominance" });
  expect(grading).toMatchObject({ epsilon: 0, grades: ["C", "B", "A"] });
  expect(rulesReport(rules).rows.map((row) => row.slice(0, 2).join(" → "))).toEqual([
    "absences <= 1 → at least A",
    "maths >= good → at least B",
    "absences >= 5 → at most C",
    "absences >= 2 → at most B",
  ]);
  for (const rule of rules) expect(await study.matchingRows(rule.conditions)).toHaveLength(rule.support);
});

test("an answer's reason gives its bounds", async () => {
  const study = await pupils();
  const cases = [
    { maths: "good", absences: 3 },
    { maths: "fair", absences: 3 },
    { maths: "good", absences: 9 },
  ];
  const [settled, open, clashing] = await study.classify(cases, { method: "dominance" });
  expect(settled.reason).toBe(
    "At least B, at most B. If maths ≥ good then at least B. If absences ≥ 2 then at most B.",
  );
  expect(open.bounds).toEqual({ atLeast: "C", atMost: "B", clash: false });
  expect(open.reason).toMatch(/^At least C, at most B\. Between these, a score of \S+ gives [BC]\./);
  expect(clashing.reason).toMatch(/^The rules clash: at least B, but at most C\./);
});

test("a case of which nothing is known gets the sizes of the grades as its shares", async () => {
  const table = ["size,band", ...Array.from({ length: 200 }, (_, at) => `${at},${at < 50 ? 1 : 2}`)].join(
    "\n",
  );
  const study = await openStudy(table, {
    columns: { size: { role: "condition", direction: "gain" }, band: { type: "ordinal" } },
  });
  const [known, ...unknown] = await study.classify([{ size: 3 }, {}, { size: "?" }], { method: "dominance" });
  expect(known.shares[1]).toBeGreaterThan(0.9);
  for (const { shares } of unknown) expect(shares[1]).toBeCloseTo(0.25);
});

test("a table with no order or no direction is told what to set", async () => {
  const plain = await openStudy(PUPILS, { columns: { ...columns, grade: { type: "nominal" } } });
  await expect(plain.dominance()).rejects.toMatchObject({ code: "not-ordered" });
  await expect(plain.rules({ method: "dominance" })).rejects.toMatchObject({ code: "not-ordered" });
  const undirected = await openStudy(PUPILS, { columns: { name: columns.name, grade: columns.grade } });
  await expect(undirected.dominance()).rejects.toMatchObject({ code: "no-directions" });
  await expect((await pupils()).dominance({ epsilon: 2 })).rejects.toThrow("from 0 to 1");
});

test("proposed directions open as they are, and order a decision of numbers", async () => {
  const rows = Array.from({ length: 60 }, (_, at) => {
    const [size, age, damp] = [at % 12, (at * 7) % 5, at % 7 < 2];
    return [size, age, damp ? "damp" : "arid", 8 + Math.floor((size + 12 - 2 * age - 4 * +damp) / 7)];
  });
  const table = ["size,age,walls,band", ...rows].join("\n");
  const proposed = await (await openStudy(table)).proposeDirections();
  expect(proposed).toEqual({
    size: { direction: "gain" },
    age: { direction: "cost" },
    walls: { type: "ordinal", order: ["arid", "damp"], direction: "cost" },
    band: { role: "decision", type: "ordinal" },
  });
  const study = await openStudy(table, { columns: proposed });
  expect((await study.dominance()).quality).toBe(1);
  expect(await study.proposeDirections()).toEqual({});
});

describe.skipIf(!hasShared)("public ordered tables", () => {
  const known = hasShared ? JSON.parse(sharedText("expected-ordered.json")).dominance : {};
  const openOrdered = (name) => {
    const text = sharedText(`data/ordered/${name}.csv`);
    return openStudy(text, { columns: orderedColumns(name, text) });
  };

  test.each(["dbs", "cpu", "mmg", "era", "lev", "windsor", "churn"])(
    "%s agrees with ruleLearn",
    async (name) => {
      const study = await openOrdered(name);
      for (const epsilon of [0, 0.05]) {
        const { quality, unions } = await study.dominance({ epsilon });
        expect(quality).toBeCloseTo(known[name][epsilon].quality, 5);
        expect(unions.map(Object.values)).toEqual(known[name][epsilon].unions);
      }
    },
  );

  test("an ISF file needs no setting", async () => {
    const study = await openStudy(sharedBytes("formats/windsor.isf"), { fileName: "windsor.isf" });
    expect((await study.dominance()).quality).toBeCloseTo(known.windsor[0].quality, 5);
  });

  test("a larger lot never lowers a Windsor house's price", async () => {
    const study = await openOrdered("windsor");
    const [names, ...lines] = sharedText("data/ordered/windsor.csv")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const houses = lines.map((cells) =>
      Object.fromEntries(names.slice(0, -1).map((name, at) => [name, +cells[at]])),
    );
    const prices = async (more) => {
      const cases = houses.map((house) => ({ ...house, lot_size: house.lot_size + more }));
      return (await study.classify(cases, { method: "dominance" })).map(({ decision }) => +decision);
    };
    const [before, after] = [await prices(0), await prices(1500)];
    const changes = new Set(after.map((price, at) => Math.sign(price - before[at])));
    expect(changes).toEqual(new Set([0, 1]));
  });
});

test.each([0, 0.02])("a spent budget leaves no row without its rule, at ε = %s", async (epsilon) => {
  const [header, ...lines] = generate({ rows: 700, nominal: 1, numeric: 4, answers: 9, noise: 0.1 }).split(
    "\n",
  );
  const rows = lines.map((line, at) => (at % 50 === 0 ? line.replace(/,\d/, ",") : line));
  const gains = Object.fromEntries(["a2", "a3", "a4", "a5"].map((name) => [name, { direction: "gain" }]));
  const grades = ["class0", "class1", "class2"];
  const study = await openStudy([header, ...rows].join("\n"), {
    columns: { ...gains, class: { role: "decision", type: "ordinal", order: grades } },
  });
  const settings = { method: "dominance", epsilon, effort: 1e-5 };
  const { rules, exact } = await study.rules(settings);
  expect(exact).toBe(false);
  const matched = await Promise.all(rules.map((rule) => study.matchingRows(rule.conditions)));
  for (const { op, decision } of (await study.dominance({ epsilon })).unions) {
    const within = (grade) => (op === ">=" ? grade >= decision : grade <= decision);
    const outside = (row) => !within(rows[row].slice(-6));
    const tolerance = epsilon * rows.filter((_, row) => outside(row)).length;
    const own = matched.filter((_, at) => rules[at].relation === op && within(rules[at].decision));
    const covered = new Set(own.flatMap((some) => [...some]));
    const { lower } = await study.unionRows({ op, decision }, { epsilon });
    expect(lower.length).toBeGreaterThan(0);
    expect(lower.filter((row) => !covered.has(row))).toEqual([]);
    for (const some of matched.filter(
      (_, at) => rules[at].relation === op && rules[at].decision === decision,
    ))
      expect(some.filter(outside).length).toBeLessThanOrEqual(tolerance);
  }
  const answers = async (more) => {
    const cases = rows
      .map((line) => line.split(","))
      .map(([a1, a2, a3, a4, a5]) => ({ a1, a2, a3: +a3 + more, a4, a5 }));
    return (await study.classify(cases, settings)).map(({ decision }) => grades.indexOf(decision));
  };
  const [before, after] = [await answers(0), await answers(2)];
  expect(new Set(after.map((grade, at) => Math.sign(grade - before[at])))).toEqual(new Set([0, 1]));
});
