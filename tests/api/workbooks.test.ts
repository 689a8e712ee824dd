import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readTable } from "roughcut";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { openStudy } from "./support";
import { column, failure, note, readCells } from "./tables";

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
      "#DIV/0!",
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

  test.each([
    [0.125, "0.0%", "12.5%"],
    [7, "000", "007"],
    [1.1, "0.00", "1.10"],
    [-1234.5, "#,##0.00_);(#,##0.00)", "(1,234.50)"],
    [1200, '"$"#,##0', "$1,200"],
    [45322, "yyyymmdd", "20240131"],
    [45322, "dd/mm/yyyy", "31/01/2024"],
    [1.0625, "[h]:mm", "25:30"],
    [49 / 24, "[hh]:mm:ss", "49:00:00"],
    [0.1234567890123, "General", "0.1234567890123"],
  ])("%d in the format %s is %s", async (value, format, shown) => {
    const bytes = await workbook({ Data: [TABLE[0], [{ value, format }, 2, "p"], TABLE[2]] });
    expect((await readCells(bytes))[1][0]).toBe(shown);
  });

  test("a date's format settles whether the day is first", async () => {
    const day = (value) => ({ value, format: "dd/mm/yyyy" });
    const Data = [
      ["on", "d"],
      [day(45323), "p"],
      [day(45293), "q"],
      [day(45323), "p"],
    ];
    const study = await openStudy(await workbook({ Data }));
    expect(column(study, "on")).toMatchObject({ type: "numeric", values: ["02/01/2024", "01/02/2024"] });
  });

  test.each(["1", "true"])("date1904=%s moves dates, and not times", async (flag) => {
    const row = [{ value: 43860, format: "yyyy-mm-dd" }, { value: 1.0625, format: "[h]:mm" }, "p"];
    const bytes = await workbook({ Data: [TABLE[0], row] });
    const moved = patched(bytes, "xl/workbook.xml", /<workbookPr[^>]*>/, `<workbookPr date1904="${flag}"/>`);
    expect((await readCells(moved))[1]).toEqual(["2024-01-31", "25:30", "p"]);
  });

  test.each([
    ["2024-01-31T23:30:00", "yyyy-mm-dd h:mm", "2024-01-31 23:30"],
    ["2024-01-31", "d mmm yyyy", "31 Jan 2024"],
    ["08:30:00", "h:mm", "8:30"],
  ])("the ISO cell %s has no time zone", async (iso, format, shown) => {
    const bytes = await workbook({ Data: [TABLE[0], [{ value: 77, format }, 2, "p"]] });
    const changed = patched(bytes, "xl/worksheets/sheet1.xml", /(?: t="n")?><v>77</, ` t="d"><v>${iso}<`);
    expect((await readCells(changed))[1][0]).toBe(shown);
  });

  test("a result of 0 that only holds a formula's place is not a result", async () => {
    const bytes = await withCell('<c r="B2"><f>A2*9</f><v>0</v></c>');
    expect((await readCells(bytes))[1][1]).toBe("0");
    const asking = patched(bytes, "xl/workbook.xml", "</sheets>", '</sheets><calcPr fullCalcOnLoad="1"/>');
    expect((await failure(readTable(asking))).message).toContain("Cell B2");
  });

  test("formatted text is joined, without its reading aids", async () => {
    const cell = '<c t="inlineStr"><is><r><t>A &amp; </t></r><r><t>B</t></r><rPh><t>ei</t></rPh></is></c>';
    expect((await readCells(await withCell(cell)))[1]).toEqual(["1", "A & B", "p"]);
  });

  test("a damaged workbook is refused", async () => {
    expect((await failure(readTable((await workbook({ Data: TABLE })).slice(0, 500)))).code).toBe("xlsx");
  });

  test.each([
    [".xls", new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1])],
    [".ods", zipSync({ "content.xml": strToU8("<a/>") })],
    [".xlsb", zipSync({ "xl/workbook.bin": strToU8("a") })],
  ])("an %s file is refused by its name, with the cure", async (name, bytes) => {
    const { message, detail } = await failure(readTable(bytes));
    expect(message).toContain(`(${name})`);
    expect(message).toContain("Save it as xlsx");
    expect(detail.fixes).toBeUndefined();
  });
});
