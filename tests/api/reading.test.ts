import { readBlock, readTable } from "roughcut";
import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { cellsOf, codes, column, failure, lines, note, readCells, roles } from "./tables";

const CLEAN = [
  ["size", "price", "buy"],
  ["S", "15", "yes"],
  ["L", "22", "no"],
  ["S", "40", "no"],
];
const joined = (separator, end = "\n") => CLEAN.map((row) => row.join(separator)).join(end);
const [HEADER, ...ROWS] = joined(",").split("\n");

describe("a table reads as the clean one", () => {
  test.each([
    ["with commas", joined(",")],
    ["with spaces after the commas", joined(", ")],
    ["with tabs and a last empty line", `${joined("\t")}\n\n`],
    ["with semicolons", joined(";")],
    ["with full-width commas", joined("，")],
    ["with pipes", joined("|")],
    ["with a sep= line", `sep=:\n${joined(":")}`],
    ["with a BOM and CRLF", new TextEncoder().encode(`\ufeff${joined(",", "\r\n")}\r\n`)],
    ["with CR alone", joined(",", "\r")],
    ["with every cell quoted", `"${joined('","', '"\n"')}"`],
    ["with a separator ending each line", `${joined(",", ",\n")},`],
    ["with a separator ending the header only", lines(`${HEADER},`, ...ROWS)],
    ["with thousands of empty cells after each row", joined(",", `${",".repeat(5000)}\n`) + ",".repeat(5000)],
    ["with an empty first column", `\t${joined("\t", "\n\t")}`],
    ["with single spaces", joined(" ")],
    [
      "lined up with spaces",
      lines("size  price  buy", "----  -----  ---", "S        15  yes", "L        22  no", "S        40  no"),
    ],
    [
      "as Markdown",
      lines(
        "| size | price | buy |",
        "|---|--:|:-:|",
        "| S | 15 | **yes** |",
        "| L | 22 | no |",
        "| S | 40 | no |",
      ),
    ],
    [
      "as fenced Markdown without outer pipes",
      lines("```md", "size | price | buy", "--|--|--", "S|15|yes", "L|22|no", "S|40|no", "```"),
    ],
    [
      "in a box",
      lines(
        "┌───┬───┬───┐",
        "│ size │ price │ buy │",
        "├───┼───┼───┤",
        "│ S │ 15 │ yes │",
        "│ L │ 22 │ no │",
        "│ S │ 40 │ no │",
        "└───┴───┴───┘",
      ),
    ],
  ])("%s", async (_, data) => {
    const { sheet, notes } = await readTable(data);
    expect(cellsOf(sheet)).toEqual(CLEAN);
    expect(notes).toEqual([]);
  });

  test.each([
    ["a title and an empty row", ["Sales,,", ",,", HEADER, ...ROWS], ["skipped-title", "skipped-empty"]],
    ["comments", ["# made today", HEADER, ...ROWS], ["skipped-title"]],
    ["a comment as wide as the table", ["# made today, by me, here", HEADER, ...ROWS], ["skipped-title"]],
    [
      "rows of extremes",
      [HEADER, ...ROWS, "", "Min,15,", "Max,40,"],
      ["skipped-total", "skipped-total", "skipped-empty"],
    ],
    ["an empty row within", [HEADER, ROWS[0], "", ...ROWS.slice(1)], ["skipped-empty"]],
    ["a totals row", [HEADER, ...ROWS, "Total,77,"], ["skipped-total"]],
    ["a totals row with no label", [HEADER, ...ROWS, ",77,"], ["skipped-total"]],
    ["a subtotal", [HEADER, ROWS[0], "S Total,15,", ...ROWS.slice(1)], ["skipped-total"]],
    ["a footnote", [HEADER, ...ROWS, "Source: a survey"], ["skipped-footnote"]],
    ["a repeated header", [HEADER, ROWS[0], HEADER, ...ROWS.slice(1)], ["skipped-header"]],
    ["a row of units", [HEADER, ",EUR,", ...ROWS], ["skipped-units"]],
    ["captions over groups of columns", ["Conditions,,Decision", HEADER, ...ROWS], ["skipped-groups"]],
    ["a row of dots", [HEADER, ROWS[0], "...,...,...", ...ROWS.slice(1)], ["skipped-gap"]],
  ])("with a note for %s", async (_, rows, notes) => {
    const result = await readTable(lines(...rows));
    expect(cellsOf(result.sheet)).toEqual(CLEAN);
    expect(codes(result)).toEqual(notes);
  });
});

test("a note's fix brings a skipped line back", async () => {
  const text = lines(HEADER, ...ROWS, "Total,77,");
  const [{ options }] = note(await readTable(text), "skipped-total").fixes;
  expect((await readCells(text, options)).at(-1)).toEqual(["Total", "77", ""]);
});

test("a last row that only resembles totals is a case", async () => {
  expect(await readCells(lines("damage,cost,d", "total,5,1", "some,2,0", "total,7,1"))).toHaveLength(4);
  expect(await readCells(lines("name,age,d", "Ann,23,p", "Bob,35,q", "Max,30,"))).toHaveLength(4);
  const study = await openStudy(lines("a,b,d", "1,0,p", "0,1,q", "1,1,p", "2,2,"));
  expect(study.newCases).toEqual([{ a: "2", b: "2" }]);
});

test("many skipped lines share one note", async () => {
  const { sheet, notes } = await readTable(
    lines(
      ...Array(50)
        .fill([HEADER, ...ROWS])
        .flat(),
    ),
  );
  expect(sheet.rowCount).toBe(150);
  expect(notes).toHaveLength(1);
  expect(notes[0].fixes[0].options.reading.keepLines).toHaveLength(49);
});

describe("names", () => {
  test("with no header, the first row is data", async () => {
    const result = await readTable(lines(...ROWS));
    expect(cellsOf(result.sheet)).toEqual([["Column 1", "Column 2", "Column 3"], ...CLEAN.slice(1)]);
    const [{ options }] = note(result, "no-header").fixes;
    expect(await readCells(lines(...ROWS), options)).toEqual(CLEAN.slice(1));
  });

  test("a header that nothing vouches for gets a note", async () => {
    const text = lines("MBA,Medium,Accept", "MSc,High,Reject", "MCE,Low,Reject");
    const [{ options }] = note(await readTable(text), "header").fixes;
    expect((await readTable(text, options)).sheet.rowCount).toBe(3);
  });

  test.each(["a,b,c\na,b,x\nb,a,y", "0,1,2\n5.1,3.5,x\n4.9,3,y"])(
    "a series is a header: %j",
    async (text) => {
      expect((await readTable(text)).sheet.rowCount).toBe(2);
    },
  );

  test("equal and absent names are told apart", async () => {
    const study = await openStudy(lines("a,a,,d", "1,2,3,x", "4,5,6,y"));
    expect(study.columns.map(({ name }) => name)).toEqual(["a", "a (2)", "Column 3", "d"]);
    expect(roles(study)).toEqual(["condition", "condition", "condition", "decision"]);
    expect(codes(study)).toEqual(["renamed-columns"]);
  });

  test("names that objects inherit are ordinary", async () => {
    const study = await openStudy(lines("__proto__,constructor,d", "1,x,p", "2,y,q", "2,y,?"));
    expect(Object.keys(study.newCases[0])).toEqual(["__proto__", "constructor"]);
    expect((await study.rank(study.newCases[0])).decision).toBe("q");
  });
});

test.each([
  ["R write.csv", ['"","x","y","d"', '"1",5.1,"a","p"', '"2",NA,NA,"q"', '"3",3,"b","q"']],
  ["R write.table", ['"x" "y" "d"', '"Fiat 128" 5.1 "a" "p"', '"Valiant" NA NA "q"', '"Merc 230" 3 "b" "q"']],
  ["R write.table with tabs", ["x\ty\td", "1\t5.1\ta\tp", "2\tNA\tNA\tq", "3\t3\tb\tq"]],
  ["R print", ["    x    y d", "1 5.1    a p", "2  NA <NA> q", "3 3.0    b q"]],
  ["pandas to_csv after a shuffle", [",x,y,d", "17,5.1,a,p", "3,,,q", "250,3.0,b,q"]],
  [
    "pandas print",
    ["     x    y d", "0  5.1    a p", "1  NaN  NaN q", "2  3.0    b q", "", "[3 rows x 3 columns]"],
  ],
])("row names are the id, and missing cells are missing: %s", async (_, rows) => {
  const study = await openStudy(lines(...rows));
  expect(roles(study)).toEqual(["id", "condition", "condition", "decision"]);
  expect(column(study, "x")).toMatchObject({ range: [3, 5.1], missingCount: 1 });
  expect(column(study, "y")).toMatchObject({ values: ["a", "b"], missingCount: 1 });
});

test("words that belong together stay together in a PDF's table", async () => {
  const text = lines(
    "Patient Muscle pain Temperature Flu",
    "p1 yes high yes",
    "p2 no very high yes",
    "p3 no normal no",
  );
  const cells = await readCells(text);
  expect(cells[0]).toEqual(["Patient", "Muscle pain", "Temperature", "Flu"]);
  expect(cells[2]).toEqual(["p2", "no", "very high", "yes"]);
});

test("a gap in lined-up columns is an empty cell", async () => {
  const cells = await readCells(
    lines("size  price  buy", "S     15     yes", "L            no", "S     40     no"),
  );
  expect(cells[2]).toEqual(["L", "", "no"]);
});

test("quotes hold separators, quotes and line breaks", async () => {
  const cells = await readCells(lines("a,n,d", '"x, ""y""\nz",1,p', "w,2,q"));
  expect(cells[1]).toEqual(['x, "y"\nz', "1", "p"]);
});

test("a quote in cells copied from a spreadsheet is text", async () => {
  expect((await readCells('a\tn\td\n"big" car\t1\tp\n5" pipe\t2\tq')).map(([a]) => a)).toEqual([
    "a",
    '"big" car',
    '5" pipe',
  ]);
  expect(readBlock('1,5\t"a\nb"\r\n\tx\r\n')).toEqual([
    ["1,5", "a\nb"],
    ["", "x"],
  ]);
  expect(readBlock("x\n\n")).toEqual([["x"], [""]]);
});

test("a large table keeps every cell, however many differ", async () => {
  const rows = Array.from({ length: 70_000 }, (_, row) => [
    `${row % 300}`,
    `${row / 8}`,
    `é${row}`,
    `😀${row % 3}`,
  ]);
  const text = ["a,b,c,d", ...rows].join("\n");
  expect((await readCells(text)).join("\n")).toBe(text);
});

describe("what cannot be read is refused by its cause", () => {
  test.each([
    ["too many cells", lines(HEADER, ROWS[0], "L,22,no,extra", ROWS[2]), "row-length", 3],
    ["too few cells", lines(HEADER, ...ROWS, "L,22"), "row-length", 5],
    [
      "too few cells after a quoted line break",
      lines(HEADER, '"S\nM",1,no', ROWS[0], "L,22"),
      "row-length",
      5,
    ],
    [
      "too few cells far down",
      lines(HEADER, ...Array(500).fill(ROWS[0]), "L,22", ROWS[0]),
      "row-length",
      502,
    ],
    ["decimal commas between commas", lines("a,d", "1,5,x", "2,5,y"), "row-length", 2],
    ["an open quote", lines(HEADER, ROWS[0], '"L,22,no', ROWS[2]), "quotes", 3],
  ])("%s", async (_, text, code, line) => {
    const error = await failure(readTable(text));
    expect(error).toMatchObject({ code, detail: { place: { line } } });
    expect(error.message).toContain(`Line ${line} `);
  });

  test.each([
    [" \n", "empty"],
    ['[{"a": 1}]', "format"],
    ["<table><tr><td>1</td></tr></table>", "format"],
    ["\\begin{tabular}{ll}\na & b", "format"],
    [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]), "not-text"],
    [42, "bad-option"],
  ])("%j", async (data, code) => {
    expect((await failure(readTable(data))).code).toBe(code);
  });

  test.each([
    ["Western", [0x80, 0x35], "€5"],
    ["Central European", [0xa3, 0xf3, 0x64, 0x9f], "Łódź"],
    ["Japanese", [0x93, 0x8c, 0x8b, 0x9e], "東京"],
  ])("%s text, with a choice that shows how it reads", async (name, word, text) => {
    const bytes = new Uint8Array([...Buffer.from("town,n,d\n"), ...word, ...Buffer.from(",1,p")]);
    const { code, detail } = await failure(readTable(bytes));
    expect(code).toBe("not-text");
    const fix = detail.fixes.find(({ label }) => label === `${name}: “${text},1,p”`);
    expect((await readCells(bytes, fix.options))[1]).toEqual([text, "1", "p"]);
  });
});

test("UTF-16 with a mark is read, in either byte order", async () => {
  const bytes = Buffer.from("\ufefftown\tn\td\r\nZürich\t1\tp", "utf16le");
  for (const file of [bytes, Buffer.from(bytes).swap16()]) {
    expect((await readCells(new Uint8Array(file)))[1]).toEqual(["Zürich", "1", "p"]);
  }
});
