import { readBlock, sheetFromRows } from "roughcut";
import { expect, test } from "vitest";
import { blockText, looksLikeCsv, writeBlock } from "../../web/src/table/cells";
import { HEADER_HEIGHT, ROW_HEIGHT, rowLayout } from "../../web/src/table/geometry";
import { parseCuts } from "../../web/src/table/typedCuts";
import { rowsOf } from "./documents";

test.each([50, 100_000, 2_000_000])("any of %i rows can be scrolled wholly into view", (count) => {
  const layout = rowLayout(count, 400);
  const room = 400 - HEADER_HEIGHT;
  for (const row of [0, 1, count >> 1, count - 1]) {
    for (const from of [0, layout.bodyHeight - room]) {
      const top = layout.topShowing(row, from);
      const [start, end] = layout.inView(top);
      expect(top).toBeLessThanOrEqual(layout.bodyHeight - room + 1);
      expect(row >= start && row < end && end - start < 30).toBe(true);
      expect(layout.offsetOf(row, top) - top).toBeGreaterThanOrEqual(-0.01);
      expect(layout.offsetOf(row, top) - top).toBeLessThanOrEqual(room - ROW_HEIGHT + 0.01);
    }
  }
});

test("a block goes to the rows as they are sorted, and the rest of it to new rows", () => {
  const sheet = sheetFromRows(
    ["a", "b"],
    [
      ["1", "x"],
      ["2", "y"],
      ["3", "z"],
    ],
  );
  expect(rowsOf(writeBlock(sheet, [2, 0], 1, [["C"], ["A"], ["D"]]))).toEqual([
    ["1", "A"],
    ["2", "y"],
    ["3", "C"],
    ["", "D"],
  ]);
});

test("copied cells paste back as they were", () => {
  const rows = [
    ['say "hi"', "two\nlines"],
    ["tab\there", "1,5"],
  ];
  expect(readBlock(blockText(sheetFromRows(["a", "b"], rows), [0, 1], [0, 2], false))).toEqual(rows);
});

test.each([
  ["a,d\n1,x\n2,y", true],
  ["a, b, d\n1, 2, x", true],
  ["| a | d |\n|---|---|\n| 1 | x |", true],
  ["1,5\n2,25\n", false],
  ["Smith, Jo\nJones, Al", false],
  ["a,b\tc\n1,2\t3", false],
  ["$1,200,000\n$950,000\n$2,000,000", false],
  ["Rs 12,00,000\nRs 9,50,000", false],
])("%j is a table of its own: %s", (text, is) => {
  expect(looksLikeCsv(text)).toBe(is);
});

test("lines like the column's own cells are cells, whatever marks they hold", () => {
  expect(looksLikeCsv("Monday, January 4, 2027\nFriday, May 7, 2027", "Sunday, May 9, 2027")).toBe(false);
  expect(looksLikeCsv("bus;car\ncar;bike;bus", "bike;bus")).toBe(false);
  expect(looksLikeCsv("a,d\n1,x", "$1,200")).toBe(true);
});

test("typed cuts are read as people write them, or refused by name", () => {
  for (const text of ["2.5 10", "10, 2.5", "2,5; 10", "2.5,10", "2.5;10;10;"])
    expect(parseCuts(text)).toEqual([2.5, 10]);
  expect(parseCuts("1,2,3")).toEqual([1, 2, 3]);
  expect(() => parseCuts("2,5")).toThrow("“2,5” could be one cut or two");
  expect(() => parseCuts("1 two")).toThrow("“two” is not a number");
});
