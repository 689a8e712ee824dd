import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readTable } from "roughcut";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { openStudy } from "./support";
import { column, failure, lines, note, parents, readCells, roles } from "./tables";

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

describe("xlsx", () => {
  const TABLE = [
    ["a", "b", "d"],
    [1, 2, "p"],
    [3, 4, "q"],
  ];
  const workbook = async (sheets) => {
    const all = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "yyyy-mm-dd" }));
    return new Uint8Array(await writeWorkbook(all).toBuffer());
  };
  const patched = (bytes, part, from, to) => {
    const parts = unzipSync(bytes);
    expect(strFromU8(parts[part])).toMatch(from);
    return zipSync({ ...parts, [part]: strToU8(strFromU8(parts[part]).replace(from, to)) });
  };
  const withCell = async (xml) =>
    patched(await workbook({ Data: TABLE }), "xl/worksheets/sheet1.xml", /<c r="B2".*?<\/c>/, xml);

  test("cells read as they are shown", async () => {
    const bytes = await workbook({
      Data: [
        ["n", "when", "ok", "d"],
        [0.1 + 0.2, new Date("2024-01-05"), true, "007"],
        [null, null, false, "q"],
      ],
    });
    expect((await readCells(bytes)).slice(1)).toEqual([
      ["0.3", "2024-01-05", "TRUE", "007"],
      ["", "", "FALSE", "q"],
    ]);
  });

  test("the first sheet that shows a table is read, and a note offers the others", async () => {
    const all = await workbook({
      Cover: [["Read me"]],
      Old: TABLE,
      Data: TABLE,
      More: [
        ["x", "y"],
        [1, "z"],
      ],
    });
    const bytes = patched(all, "xl/workbook.xml", 'name="Old"', 'name="Old" state="hidden"');
    const { message, fixes } = note(await readTable(bytes), "sheet");
    expect(message).toContain("“Data”");
    expect(await readCells(bytes, fixes.at(-1).options)).toEqual([
      ["x", "y"],
      ["1", "z"],
    ]);
    expect((await failure(readTable(bytes, { reading: { sheet: "None" } }))).code).toBe("unknown-sheet");
  });

  test("merged cells fill their rows, and a merged title stays a title", async () => {
    const bytes = await workbook({
      Data: [
        [{ value: "Sales", columnSpan: 3 }, null, null],
        ["a", "b", "d"],
        [1, 2, { value: "p", rowSpan: 2 }],
        [3, 4, null],
        [5, 6, "q"],
      ],
    });
    expect((await readCells(bytes)).map(String)).toEqual(["a,b,d", "1,2,p", "3,4,p", "5,6,q"]);
  });

  test("a formula gives its saved result, and one with none is named", async () => {
    expect((await readCells(await withCell('<c r="B2"><f>A2*9</f><v>9</v></c>')))[1]).toEqual([
      "1",
      "9",
      "p",
    ]);
    expect((await readCells(await withCell('<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>')))[1]).toEqual([
      "1",
      "",
      "p",
    ]);
    expect((await failure(readTable(await withCell('<c r="B2"><f>A2*9</f><v/></c>')))).message).toContain(
      "Cell B2",
    );
  });

  test("a number's decimal mark is never in doubt", async () => {
    const study = await openStudy(
      await workbook({
        Data: [
          ["a", "d"],
          [1.234, "p"],
          [900, "q"],
        ],
      }),
    );
    expect(study).toMatchObject({ notes: [], details: [{ range: [1.234, 900] }, {}] });
  });

  test("a damaged workbook, or another zip file, is refused", async () => {
    for (const bytes of [
      (await workbook({ Data: TABLE })).slice(0, 500),
      zipSync({ "content.xml": strToU8("<a/>") }),
    ]) {
      expect((await failure(readTable(bytes))).code).toBe("xlsx");
    }
  });
});
