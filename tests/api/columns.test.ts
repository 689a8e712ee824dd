import { open } from "roughcut";
import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { codes, column, failure, lines, note, roles } from "./tables";

/** The cells as the column `a`, each twice so that it is no id, beside a decision. */
const tableOf = (cells) =>
  lines(
    "a\tdecision",
    ...[...cells, ...cells].map((cell, at) => `${cell}\t${at % cells.length ? "q" : "p"}`),
  );
const openColumn = (cells, options) => openStudy(tableOf(cells), options);
const detailOf = async (cells, options) => column(await openColumn(cells, options), "a");

describe("numbers", () => {
  test.each([
    [
      ["1,5", "2,25"],
      [1.5, 2.25],
    ],
    [
      ["1.234,5", "2"],
      [2, 1234.5],
    ],
    [
      ["1,234.5", "1,000", "12,34,567"],
      [1000, 1234567],
    ],
    [
      ["1\u00a0234,5", "12\u202f000", "\u200e−3"],
      [-3, 12000],
    ],
    [
      ["1'234.50", "(30.5)"],
      [-30.5, 1234.5],
    ],
    [
      ["1E+05", "1.2e-3", "+4", ".5"],
      [0.0012, 100000],
    ],
    [
      ["12%", "7.5 %"],
      [7.5, 12],
    ],
    [
      [" $ 1,200.50 ", " $ (30.00)", " $ -   ", "-$5"],
      [-30, 1200.5],
    ],
    [
      ["1.200 €", "35,5 €"],
      [35.5, 1200],
    ],
    [
      ["12 kg", "70.5kg"],
      [12, 70.5],
    ],
    [
      ["１．５", "3.25-"],
      [-3.25, 1.5],
    ],
    [
      ["1.234", "900", "12.500"],
      [900, 12500],
    ],
    [
      ["1.234", "2.500", "0.125"],
      [0.125, 2.5],
    ],
  ])("%j run over %j", async (cells, range) => {
    expect(await detailOf(cells)).toMatchObject({ type: "numeric", range, missingCount: 0 });
  });

  test("whole numbers are ordinal while they span at most 10", async () => {
    expect((await detailOf(["5", "15"])).type).toBe("ordinal");
    expect((await detailOf(["5", "16"])).type).toBe("numeric");
    expect(await detailOf(["1", "1.0", "2"])).toMatchObject({ type: "ordinal", values: ["1", "2"] });
  });

  test("a number with two readings gets a note, whose fix changes that column alone", async () => {
    const table = lines("a\tb\tdecision", "1,234\t1,234\tp", "2,500\t2,500\tq");
    const study = await openStudy(table);
    expect(column(study, "a").range).toEqual([1234, 2500]);
    const fixed = await openStudy(table, note(study, "decimal").fixes[0].options);
    expect(fixed.details.slice(0, 2).map(({ range }) => range[1])).toEqual([2.5, 2500]);
  });

  test("between semicolons the comma is decimal, unless the table says otherwise", async () => {
    expect(column(await openStudy("a;b;d\n1,125;x;y\n2;x;n"), "a").range).toEqual([1.125, 2]);
    expect(column(await openStudy("a;b;d\n1.234,5;x;y"), "a").range).toEqual([1234.5, 1234.5]);
    expect(column(await openStudy("a;b;d\n1.125;0.5;y\n2;0.25;n"), "a").range).toEqual([1.125, 2]);
  });

  test("marks for a missing number leave the column numeric", async () => {
    const detail = await detailOf(["1.5", "30", "?", "", "NA", "n/a", "NaN", "#N/A", "#DIV/0!", "-"]);
    expect(detail).toMatchObject({ type: "numeric", valueCount: 2, missingCount: 16 });
  });

  test("one stray cell is named, and either fix opens the table", async () => {
    const table = lines("a,d", "1.5,p", "about 12,q", "30,p", "4,q");
    const { message, detail } = await failure(open({ table }));
    expect(message).toContain("Row 2 of “a” holds “about 12”");
    expect(detail.place).toEqual({ row: 1, column: "a" });
    const fixed = await Promise.all(detail.fixes.map(({ options }) => openStudy(table, options)));
    expect(fixed.map((study) => study.columns[0].type)).toEqual(["numeric", "nominal"]);
  });

  test.each([[["12%", "0.5", "30%"]], [["$12", "€5"]]])("a mix of units is refused: %j", async (cells) => {
    expect((await failure(open({ table: tableOf(cells) }))).message).toContain(
      `“${cells[1]}”, in another unit`,
    );
  });

  test.each([
    [["2", "3", "4", "5more"], "numbers-as-text"],
    [["1 box", "2 kg"], "numbers-as-text"],
    [["007", "012"], "codes"],
  ])("%j are text, with a note", async (cells, code) => {
    const study = await openColumn(cells);
    expect(column(study, "a")).toMatchObject({ type: "nominal", values: cells });
    expect(codes(study)).toEqual([code]);
  });

  test("a long column of measurements is put in order", async () => {
    const numbers = Array.from({ length: 5000 }, (_, at) => 1e9 + ((at * 7919) % 5000) / 1000);
    const study = await openStudy(
      lines("a,d", ...numbers.map((number) => `${number},${number > 1e9 + 2 ? "high" : "low"}`)),
    );
    expect(column(study, "a")).toMatchObject({ valueCount: 5000, range: [1e9, 1e9 + 4.999] });
    expect((await study.rules()).rules.map(({ support }) => support).sort()).toEqual([2001, 2999]);
  });
});

test("a column of very many numbers still shows its values", async () => {
  const study = await openStudy(
    lines("a,d", ...Array.from({ length: 30_000 }, (_, at) => `${at / 4},${at % 2}`)),
  );
  expect((await study.explainScore({ a: "0.25" }, 5)).steps).toMatchObject([
    { rowValue: "1.25", caseValue: "0.25" },
  ]);
});

describe("dates and scales", () => {
  test.each([
    [["2023-12-31", "2024-01-05", "2024-01-05T09:30:00"]],
    [["13/02/2024", "01/03/2024"]],
    [["2/13/2024", "3/1/2024", "3/1/2024 1:05 PM"]],
    [["02.01.2024", "01.02.2024"]],
    [["31 Jan 2024", "Feb 1, 2024", "2-Mar-24"]],
    [["9:30", "10:15", "1:00 pm"]],
  ])("%j are in order of time", async (cells) => {
    expect(await detailOf(cells.toReversed())).toMatchObject({ type: "numeric", values: cells });
  });

  test("day and month are never guessed", async () => {
    const cells = ["01/02/2024", "02/01/2024"];
    const study = await openColumn(cells);
    expect(column(study, "a").type).toBe("nominal");
    const fixed = await Promise.all(
      note(study, "date-order").fixes.map(({ options }) => detailOf(cells, options)),
    );
    expect(fixed.map(({ values }) => values)).toEqual([cells.toReversed(), cells]);
  });

  test("rules cut at a date, and a new date is decided", async () => {
    const study = await openColumn(["2024-01-01", "2024-01-03", "2024-06-01"]);
    const { conditions } = (await study.rules()).rules.find(({ decision }) => decision === "p");
    expect(conditions).toEqual([{ attribute: "a", op: "<=", value: "2024-01-02" }]);
    expect([...(await study.matchingRows(conditions))]).toEqual([0, 3]);
    expect((await study.rank({ a: "25 Dec 2023" })).decision).toBe("p");
    expect((await failure(study.rank({ a: "01/02/2024" }))).code).toBe("not-a-number");
  });

  test("a day that does not exist is named", async () => {
    const study = await openColumn(["2024-01-01", "2024-02-30", "2024-03-01", "2024-04-01"]);
    expect(note(study, "dates-as-text").message).toContain("row 2 holds “2024-02-30”");
  });

  test("labels that carry their points are ordinal", async () => {
    expect(await detailOf(["Agree (3)", "Neutral (2)"])).toMatchObject({
      type: "ordinal",
      values: ["Neutral (2)", "Agree (3)"],
    });
    expect((await detailOf(["1 - low", "2 - high"])).type).toBe("ordinal");
    expect((await detailOf(["Lyon (69)", "Nice (6)"])).type).toBe("nominal");
  });
});

describe("words", () => {
  test.each([
    [
      ["Yes", "yes", " YES ", "yes", "no"],
      ["no", "yes"],
    ],
    [["café", "cafe\u0301"], ["café"]],
    [["New York", "New\u00a0York"], ["New York"]],
    [["accept", "accept.", "ａｃｃｅｐｔ", "accept"], ["accept"]],
  ])("%j merge, with a note", async (cells, values) => {
    const study = await openColumn(cells);
    expect(column(study, "a").values).toEqual(values);
    expect(codes(study)).toEqual(["merged-spellings"]);
  });

  test.each([[["AA", "Aa", "aa"]], [["MW", "mW"]], [["none", "some"]], [["AS", "EU", "NA"]]])(
    "%j stay as typed",
    async (cells) => {
      expect(await detailOf(cells)).toMatchObject({ values: cells, missingCount: 0 });
    },
  );

  test.each([
    [["Yes", "yes"], "merged-spellings"],
    [["NA", "red"], "missing-marks"],
  ])("a fix keeps %j as typed", async (cells, code) => {
    const [{ options }] = note(await openColumn(cells), code).fixes;
    expect((await detailOf(cells, options)).values).toEqual(cells);
  });

  test("an order must hold every value", async () => {
    const table = tableOf(["low", "high", "mid"]);
    const { detail } = await failure(open({ table, columns: { a: { order: ["low", "mid"] } } }));
    const study = await openStudy(table, detail.fixes[0].options);
    expect(column(study, "a")).toMatchObject({ type: "ordinal", values: ["low", "mid", "high"] });
  });
});

describe("roles", () => {
  const eight = (cell) =>
    lines("u1,b,d", ...Array.from({ length: 8 }, (_, at) => `${cell(at)},${at % 3},${at % 2 ? "p" : "q"}`));

  test.each([
    ["numbers from 1", (at) => at + 1, "id"],
    ["names", (at) => ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][at], "id"],
    ["UUIDs", (at) => `123e4567-e89b-12d3-a456-42661417400${at}`, "id"],
    ["measurements", (at) => at * 1.5, "condition"],
    ["whole measurements", (at) => 20 + at * at, "condition"],
  ])("all-different %s", async (_, cell, role) => {
    expect(roles(await openStudy(eight(cell)))).toEqual([role, "condition", "decision"]);
  });

  test("the decision is found by its name, and can be changed", async () => {
    const table = lines("class,a,b", "p,1,x", "q,2,y");
    const study = await openStudy(table);
    expect(roles(study)).toEqual(["decision", "condition", "condition"]);
    const changed = await openStudy(table, note(study, "decision").fixes[0].options);
    expect(roles(changed)).toEqual(["condition", "condition", "decision"]);
  });

  test("remarks are neither the decision nor a condition", async () => {
    const study = await openStudy(lines("a,buy,Notes", "1,yes,ask again", "2,no,", "2,no,late"));
    expect(roles(study)).toEqual(["condition", "decision", "ignore"]);
  });

  test.each([
    ["weight", ["1 1 2 1.1 10", "2 2 2 1.2 10", "Wj 0.1 -0.4"]],
    ["count", ["1 1 2 1.1 10", "2 2 2 1.2 -10", "Wj 0.1 0.4"]],
  ])("a negative %s is refused", async (code, rows) => {
    const table = lines("Object A1 A2 O Cardinal number", ...rows);
    expect((await failure(open({ table }))).code).toBe(code);
  });

  test("a decision of many numbers needs classes, and can be binned", async () => {
    const table = lines("a,price", ...Array.from({ length: 300 }, (_, at) => `${at % 7},${at * 1.5}`));
    const { code, detail } = await failure(open({ table }));
    expect(code).toBe("needs-classes");
    const { concepts } = await openStudy(table, detail.fixes[0].options);
    expect(concepts.slice(1).map(({ name, count }) => [name, count])).toEqual([
      ["0 to 148.5", 100],
      ["150 to 298.5", 100],
      ["300 to 448.5", 100],
    ]);
  });

  test("`none` is a class, and a blank or ? is a new case", async () => {
    const study = await openStudy(lines("a,d", "1,none", "2,soft", "3,?", "4,"));
    expect(column(study, "d").values).toEqual(["none", "soft"]);
    expect(study.newCases).toEqual([{ a: "3" }, { a: "4" }]);
  });

  test.each([
    [{ columns: { b: {} } }, "unknown-column"],
    [{ columns: { a: { weight: -1 } } }, "bad-option"],
    [{ columns: { a: { kind: "numeric" } } }, "bad-option"],
    [{ missing: "skip" }, "bad-option"],
    [{ reading: { keepLines: 3 } }, "bad-option"],
  ])("%j is refused", async (options, code) => {
    expect((await failure(open({ table: tableOf(["x", "y"]), ...options }))).code).toBe(code);
  });
});

test("missing cells are a value, or dropped, or filled", async () => {
  const table = lines("a,d", "x,p", "x,p", "y,q", "?,r");
  const rulesWith = async (missing) => {
    const { rules } = await (await openStudy(table, { missing })).rules();
    return rules.map(({ conditions, decision }) => `${conditions[0].value} ${decision}`).sort();
  };
  expect(await rulesWith(undefined)).toEqual(["? r", "x p", "y q"]);
  expect(await rulesWith("drop")).toEqual(["x p", "y q"]);
  expect(await rulesWith("fill")).toEqual(["y q"]);
});
