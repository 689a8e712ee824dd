import { readTable } from "roughcut";
import { describe, expect, test } from "vitest";
import { hasShared, openStudy, sharedBytes, sharedText } from "./support";
import { column, failure, lines, parents, readCells, roles } from "./tables";

describe("ARFF", () => {
  const header = lines(
    "% a comment",
    "@RELATION r",
    "@Attribute 'my size' REAL",
    "@attribute b {5-9, 10-14, 'x, y'}",
    "@attribute d {p,q}",
    "@DATA",
  );

  test("quotes, escapes, comments and missing cells", async () => {
    const text = lines(header, "1.5, 'x, y', p % why", "?,\"10-14\",'it\\'s'", "% the end");
    expect(await readCells(text)).toEqual([
      ["my size", "b", "d"],
      ["1.5", "x, y", "p"],
      ["?", "10-14", "it's"],
    ]);
  });

  test("a sparse row leaves out zeros, and a row may have a count", async () => {
    const text = lines(header, "{2 q}, {5}", "{0 3, 1 10-14}", "1,5-9,p,{2}");
    expect((await readCells(text)).slice(1)).toEqual([
      ["0", "5-9", "q", "5"],
      ["3", "10-14", "p", "1"],
      ["1", "5-9", "p", "2"],
    ]);
    const study = await openStudy(text);
    expect(roles(study)).toEqual(["condition", "condition", "decision", "count"]);
    expect(column(study, "my size").type).toBe("numeric");
    expect(column(study, "b").values).toEqual(["5-9", "10-14", "x, y"]);
  });

  test("a hierarchical attribute is the decision, with its tree", async () => {
    const study = await openStudy(
      lines(
        "@relation r",
        "@attribute t hierarchical a/b,a/c,e",
        "@attribute n numeric",
        "@data",
        "a/b,1",
        "a,2",
        "e,3",
      ),
    );
    expect(roles(study)).toEqual(["decision", "condition"]);
    expect(parents(study.concepts)).toEqual({ a: "ANY", "a/b": "a", "a/c": "a", e: "ANY" });
  });

  test.each(["1,5-9", "1,'5-9,p", "{7 x}", "{0 1", "1,5-9,p}"])(
    "the row %j is refused by its line",
    async (row) => {
      expect((await failure(readTable(lines(header, row)))).detail.place).toEqual({ line: 7 });
    },
  );
});

test("Orange's header gives types, orders and roles", async () => {
  const study = await openStudy(
    lines(
      "who\tsize\tlens\tn\tcode\tjunk",
      "s\tS M L\td\tc\td\td",
      "meta\t\tclass\t\t\ti",
      "Al\tL\tnone\t1\t1\tx",
      "Bo\tS\tsoft\t2\t2\ty",
    ),
  );
  expect(roles(study)).toEqual(["id", "condition", "decision", "condition", "condition", "ignore"]);
  expect(column(study, "size").values).toEqual(["S", "M", "L"]);
  expect(["n", "code"].map((name) => column(study, name).type)).toEqual(["numeric", "nominal"]);
});

test("Orange's flags may stand before the names, and its rows may end early", async () => {
  const study = await openStudy(lines("cD#kind,C#legs,mS#who,i#memo,wings", "owl,2,Al,k,y", "cat,4,Bo,j,n"));
  expect(study.columns.map(({ name }) => name)).toEqual(["kind", "legs", "who", "memo", "wings"]);
  expect(roles(study)).toEqual(["decision", "condition", "id", "ignore", "condition"]);
  expect((await readCells(lines("C#-skill,d", "1,p", "2,q")))[0]).toEqual(["C#-skill", "d"]);
  const short = lines("d\ta\tb", "discrete\tc\tc", "class", "p\t1", "q\t2\t3");
  expect((await readCells(short)).map(String)).toEqual(["d,a,b", "p,1,", "q,2,3"]);
});

describe("ARFF as Weka and KEEL read it", () => {
  test("spaces part values, unless commas already do", async () => {
    const head = lines("@relation r", "@attribute n real", "@attribute d {p q}", "@data");
    expect((await readCells(lines(head, "1 p", "2, New York"))).map(String)).toEqual([
      "n,d",
      "1,p",
      "2,New York",
    ]);
  });

  test.each([
    ["dd/MM/yyyy", ["02/01/2024", "01/02/2024"]],
    ["MM/dd/yyyy", ["01/02/2024", "02/01/2024"]],
  ])("dates follow the pattern %s", async (pattern, values) => {
    const head = lines("@relation r", `@attribute on date "${pattern}"`, "@attribute d {p,q}", "@data");
    const study = await openStudy(lines(head, "01/02/2024,p", "02/01/2024,q", "01/02/2024,p"));
    expect(column(study, "on")).toMatchObject({ type: "numeric", values });
  });

  test("KEEL names the inputs and the output, and has its own missing cell", async () => {
    const study = await openStudy(
      lines(
        "@relation r",
        "@attribute a real[0.0, 5.0]",
        "@attribute y{p, q}",
        "@attribute spare {u, v}",
        "@inputs a",
        "@outputs y",
        "@data",
        "1.5, p, u",
        "<null>, q, v",
      ),
    );
    expect(roles(study)).toEqual(["condition", "decision", "ignore"]);
    expect(column(study, "a").missingCount).toBe(1);
  });
});

describe("ISF", () => {
  const isf = (...rows) =>
    lines(
      "**ATTRIBUTES",
      "+ grade: [good, fair, bad]",
      "+ price: (continuous)",
      "+ size: [S, M, L]",
      "+ town: [Rome, Oslo]",
      "- memo: (nominal)",
      "decision: grade",
      "",
      "**PREFERENCES",
      "grade: cost",
      "price: cost",
      "size: gain",
      "town: none",
      "**EXAMPLES",
      ...rows,
      "**END",
    );

  test("gives roles, orders and directions", async () => {
    const study = await openStudy(isf("good\t1.5\tL\tRome\tx\t", "bad, 3, S, Oslo, y", "fair 2 ? Rome z"));
    expect(study.details.map(({ role, type, direction }) => [role, type, direction]).slice(1, 4)).toEqual([
      ["condition", "numeric", "cost"],
      ["condition", "ordinal", "gain"],
      ["condition", "nominal", undefined],
    ]);
    expect(column(study, "grade")).toMatchObject({ type: "ordinal", values: ["bad", "fair", "good"] });
    expect(column(study, "memo").role).toBe("ignore");
  });

  test("a short row is refused by its line", async () => {
    expect((await failure(readTable(isf("good 1.5 L")))).detail.place).toEqual({ line: 15 });
  });

  test.runIf(hasShared)("Windsor's houses are those of the CSV, and all gains", async () => {
    const numbers = (table) => table.slice(1).map((row) => row.map(Number));
    const bytes = sharedBytes("formats/windsor.isf");
    expect(numbers(await readCells(bytes))).toEqual(
      numbers(await readCells(sharedText("data/ordered/windsor.csv"))),
    );
    const { details } = await openStudy(bytes);
    expect(details.slice(0, -1).map(({ direction }) => direction)).toEqual(new Array(10).fill("gain"));
    expect(details.at(-1)).toMatchObject({ role: "decision", type: "ordinal" });
  });
});

test("a Markdown row may end early", async () => {
  expect((await readCells(lines("| a | b | d |", "|---|---|---|", "| 1 | x | p |", "| 2 | y |")))[2]).toEqual(
    ["2", "y", ""],
  );
});

test("a survey's extra header rows are skipped, with a note", async () => {
  const ids = ["a", "b", "c"].map((id) => `"{""ImportId"":""${id}""}"`).join();
  const { sheet, notes } = await readTable(
    lines("Q1,Q2,Q3", "Age?,How often?,Again?", ids, "37,Never,Yes", "21,Often,No"),
  );
  expect(sheet.rowCount).toBe(2);
  expect(notes.map(({ code }) => code)).toEqual(["skipped-questions", "skipped-questions"]);
});

test("JSON gives one row for each object", async () => {
  const text = JSON.stringify([
    { a: 1, d: "p" },
    { d: null, b: true },
  ]);
  expect((await readCells(text)).map(String)).toEqual(["a,d,b", "1,p,", ",,true"]);
});

test("a row of units that are all dashes is skipped, with a note", async () => {
  const { sheet, notes } = await readTable(lines("town,a,b,d", ",-,-,", "Rome,1,2,p", "Oslo,3,4,q"));
  expect([sheet.rowCount, notes[0].code]).toEqual([2, "skipped-units"]);
});
