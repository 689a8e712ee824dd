import { expect, test } from "vitest";
import { openStudy } from "./support";
import { codes, failure, lines, roles } from "./tables";

const namesOf = ({ columns }) => columns.map(({ name }) => name).join();

test.each([
  [["a,b,d", "a,b,y", "b,a,n", "a,a,y"]],
  [["A,B,D", "A,B,yes", "B,A,no"]],
  [["x,y,z", "x,y,a", "y,x,b"]],
  [["a,d", "a,y", "b,n"]],
])("a textbook's letters name the columns even where they are values too: %j", async (rows) => {
  const study = await openStudy(lines(...rows));
  expect([namesOf(study), study.rowCount]).toEqual([rows[0], rows.length - 1]);
});

test("settings by name show that the first row is the header", async () => {
  const table = lines("wind,rain,play", "weak,rain,no", "strong,dry,yes");
  expect(namesOf(await openStudy(table, { columns: { rain: { weight: 2 } } }))).toBe("wind,rain,play");
  expect((await openStudy(table, { columns: { "Column 1": { weight: 2 } } })).rowCount).toBe(3);
});

test.each([
  ["a1,a2,d", "condition"],
  ["x,y,d", "condition"],
  ["k,a,d", "id"],
])("under the names %s, four different numbers come first as: %s", async (header, role) => {
  const study = await openStudy(lines(header, "1,1,p", "3,1,q", "2,2,q", "4,2,p"));
  expect(roles(study)).toEqual([role, "condition", "decision"]);
});

test("the only condition stays one unless its name says that it is an id", async () => {
  expect(roles(await openStudy(lines("code,d", "007,p", "008,q")))).toEqual(["condition", "decision"]);
  expect(roles(await openStudy(lines("id,d", "007,p", "008,q")))).toEqual(["id", "decision"]);
});

test("a totals row is no new case when its label follows a sum", async () => {
  const study = await openStudy(lines("price,size,buy", "1,S,yes", "2,L,no", "3,Total,"));
  expect([study.newCases, codes(study)]).toEqual([[], ["skipped-total"]]);
});

test("the top rows are the start of the whole ranking, to the last digit", async () => {
  const rows = ["1,0,1,1,p", "0,3,2,3,q", "0,1,3,1,q", "1,3,0,3,q", "0,1,3,3,q", "0,3,3,2,r"];
  const study = await openStudy(lines("a1,a2,a3,a4,decision", ...rows));
  const newCase = { a1: 1, a2: 1, a4: 6 };
  expect((await study.rank(newCase, { top: 2 })).cases).toEqual(
    (await study.rank(newCase)).cases.slice(0, 2),
  );
});

test.each([
  ["a Map as a case", (study) => study.rank(new Map([["a", 1]]))],
  ["a list as a case", (study) => study.rank([1])],
  ["a method in place of the options", (study) => study.rules("lem2")],
  ["a controller in place of its signal", (study) => study.rules({ signal: new AbortController() })],
  ["a listener that is no function", (study) => study.rules({ onProgress: true })],
])("%s is refused", async (_, call) => {
  const study = await openStudy(lines("a,d", "1,p", "2,q"));
  expect((await failure(call(study))).code).toBe("bad-option");
});
