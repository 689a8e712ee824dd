import {
  insertColumn,
  insertRows,
  removeColumn,
  removeRows,
  renameColumn,
  replaceValue,
  setCells,
  sheetFromRows,
  sortedRows,
} from "roughcut";
import { expect, test } from "vitest";
import { openStudy } from "./support";
import { cellsOf, column } from "./tables";

const sheet = sheetFromRows(
  ["a", "d"],
  [
    ["1", "p"],
    ["2", "q"],
  ],
);
const text = (edited) => cellsOf(edited).join(" ");

test("edits give a new sheet, and leave the old one as it was", () => {
  expect(text(setCells(sheet, 1, 1, [["r", "x"], ["s"]]))).toBe("a,d,Column 3 1,p, 2,r,x ,s,");
  expect(text(insertRows(sheet, 1, [["9"]]))).toBe("a,d 1,p 9, 2,q");
  expect(text(removeRows(sheet, [0]))).toBe("a,d 2,q");
  expect(text(insertColumn(sheet, 0, "a"))).toBe("a (2),a,d ,1,p ,2,q");
  expect(text(removeColumn(sheet, 0))).toBe("d p q");
  expect(text(renameColumn(sheet, 0, " d "))).toBe("d (2),d 1,p 2,q");
  expect(text(replaceValue(sheet, 1, "q", "p"))).toBe("a,d 1,p 2,p");
  expect(text(sheet)).toBe("a,d 1,p 2,q");
  expect(setCells(sheet, 0, 0, [["5"]]).columns[1]).toBe(sheet.columns[1]);
});

test("a column grows past 256 values", () => {
  const block = Array.from({ length: 300 }, (_, at) => [`v${at}`, "p"]);
  expect(cellsOf(setCells(sheet, 0, 0, block)).slice(1)).toEqual(block);
});

test("a corrected cell leaves no trace", async () => {
  const study = await openStudy(setCells(setCells(sheet, 0, 0, [["oops", "NA"]]), 0, 0, [["3", "P"]]));
  expect(study.notes).toEqual([]);
  expect(column(study, "a")).toMatchObject({ type: "ordinal", values: ["2", "3"] });
  expect(column(study, "d").values).toEqual(["P", "q"]);
});

test("rows sort by number, then by text, with missing cells last", () => {
  const mixed = sheetFromRows(["a"], [["b10"], ["?"], ["10"], ["B9"], ["9,5"]]);
  expect([...sortedRows(mixed, 0, false)]).toEqual([4, 2, 3, 0, 1]);
  expect([...sortedRows(mixed, 0, true)]).toEqual([2, 4, 0, 3, 1]);
});
