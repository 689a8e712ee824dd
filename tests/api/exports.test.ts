import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { readSheet } from "read-excel-file/node";
import {
  decisionsReport,
  rankingReport,
  readTable,
  rulesReport,
  ruleText,
  sheetReport,
  writeReport,
} from "roughcut";
import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { failure, lines, readCells } from "./tables";

const readCsv = (text) => Papa.parse(text.trimEnd()).data;
const readXlsx = (bytes) => readSheet(Buffer.from(bytes), { trim: false });

test("rules read as IF-THEN text, with intervals joined", () => {
  const conditions = [
    { attribute: "age", op: ">", value: 20 },
    { attribute: "age", op: "<=", value: 35 },
    { attribute: "town", op: "in", value: "France" },
  ];
  expect(ruleText({ conditions, decision: "buy" })).toBe("IF 20 < age <= 35 AND town in France THEN buy");
  expect(ruleText({ conditions: [], decision: "buy" })).toBe("IF anything THEN buy");
});

test("every format holds all of 2,000 rules", async () => {
  const rows = Array.from({ length: 4000 }, (_, at) => `v${at % 2000},${at % 2 ? "p" : "q"}`);
  const { rules } = await (await openStudy(lines("a,d", ...rows))).rules();
  expect(rules).toHaveLength(2000);
  const report = rulesReport(rules);
  const pairs = rules.map(({ conditions, decision }) => [`a = ${conditions[0].value}`, decision]);
  const pairsOf = (table) => table.slice(1).map((row) => row.slice(0, 2));
  expect(pairsOf(readCsv(await writeReport(report, "csv")))).toEqual(pairs);
  expect(await readXlsx(await writeReport(report, "xlsx"))).toEqual([report.columns, ...report.rows]);
  expect(pairsOf(await readCells(await writeReport(report, "markdown")))).toEqual(pairs);
  expect(JSON.parse(await writeReport(report, "json")).rules).toEqual(rules);
  expect((await writeReport(report, "text")).match(/^IF .* THEN \w/gm)).toEqual(rules.map(ruleText));
  const latex = await writeReport(report, "latex");
  expect(latex).toContain("\\begin{longtable}");
  expect(pairsOf(latex.match(/^.* \\\\$/gm).map((row) => row.split(" & ")))).toEqual(pairs);
});

test("fallback rules are marked", async () => {
  const rule = { conditions: [], decision: "p", support: 1, accuracy: 1, coverage: 1, strength: 0, row: 0 };
  const table = readCsv(await writeReport(rulesReport([rule], [rule]), "csv"));
  expect(table.map((row) => row.at(-1))).toEqual(["kind", "rule", "fallback"]);
});

test("rankings keep every digit, and decisions keep their cases", async () => {
  const study = await openStudy(lines("name,a,d", "Ann,1,1.10", "Bob,3,007", "Cy,3,?"));
  const ranking = await study.rank(study.newCases[0]);
  const report = rankingReport(ranking);
  expect(readCsv(await writeReport(report, "csv"))[2].slice(1, 3)).toEqual([
    "Ann",
    String(ranking.cases[1].score),
  ]);
  expect((await readXlsx(await writeReport(report, "xlsx"))).map((row) => row[4])).toEqual([
    "decision",
    "007",
    "1.10",
  ]);
  expect(await writeReport(report, "text")).toMatch(/2 {2}Ann +0\.3333 /);
  const answers = await study.classify();
  expect(JSON.parse(await writeReport(decisionsReport(study.newCases, answers), "json"))).toMatchObject([
    { name: "Cy", a: "3", decision: "007", reason: answers[0].reason },
  ]);
});

describe("hostile text stays text", () => {
  const FORMULAS = ["=1+1", "+cmd|' /C calc'!A0", "-2+3", "@SUM(A1)", "\t=1", " =1\n+1"];
  const MARKUP = ["<img src=x onerror=alert(1)>", "[a](javascript:b) *c* `d` | e\\", "&lt; $x$ _y_"];
  const OTHERS = ["\\input{secret} % # ^^5c ~", 'a,"b";c\r\nd', "]]></t>\u0001_x0041_ 😀", "-3.5"];
  const reportOf = (texts) => ({
    title: "a/b:<c>",
    columns: [texts[0], "n"],
    rows: texts.map((text) => [text, 1]),
  });
  const firsts = (table) => table.slice(1).map(([text]) => text);

  test("in CSV", async () => {
    const table = readCsv(await writeReport(reportOf([...FORMULAS, ...MARKUP, ...OTHERS]), "csv"));
    expect(table[0][0]).toBe("'=1+1");
    for (const text of firsts(table).slice(0, FORMULAS.length)) expect(text).toMatch(/^'/);
    expect(firsts(table).slice(FORMULAS.length)).toEqual([...MARKUP, ...OTHERS]);
  });

  test("in CSV that a spreadsheet splits at another separator", async () => {
    const text = await writeReport(reportOf(["red;=1+1;blue", 'a;"=2', "b\t@x", "c\n+y"]), "csv");
    for (const piece of text.split(/[;\t\n]/)) expect(piece).not.toMatch(/^[\s"]*[-=+@]/);
  });

  test("in xlsx", async () => {
    const texts = [...FORMULAS, ...MARKUP, ...OTHERS];
    const bytes = await writeReport(reportOf(texts), "xlsx");
    expect(firsts(await readXlsx(bytes)).map(String)).toEqual(texts);
    expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toMatch(/<f[ >]|<img/);
  });

  test("in Markdown", async () => {
    const text = await writeReport(reportOf(MARKUP), "markdown");
    expect(text.replace(/\\./g, "")).not.toMatch(/[<[*`&$_]/);
    expect(firsts(await readCells(text))).toEqual(MARKUP);
  });

  test("in LaTeX", async () => {
    const texts = [...FORMULAS, ...MARKUP, ...OTHERS];
    const rows = (await writeReport(reportOf(texts), "latex")).split("\\hline\n")[2].trim().split("\n");
    expect(rows).toHaveLength(texts.length);
    const escapes = /\\text(?:backslash|asciitilde|asciicircum|bar)\{\}|\\[&%$#_{}]|\$[<>]\$|\{[[*]\}/g;
    for (const row of rows) expect(row.replace(escapes, "")).toMatch(/^[^\\&%$#_{}^~<>[]* & 1 \\\\$/);
  });
});

test("an unknown format is refused", async () => {
  expect((await failure(writeReport(rulesReport([]), "pdf"))).message).toContain("latex");
});

describe("an export of the table opens as the same table", () => {
  const TABLES = {
    "thousands between semicolons": lines("name;sales;d", "A;1.250;p", "B;1.051;q", "C;991;p", "D;1.111;?"),
    "decimal commas and units": lines(
      "price;mass;d",
      "1.234,5 €;1,5 kg;p",
      "2,25 €;0,125 kg;q",
      "7 €;3 kg;p",
    ),
    "points before three digits": lines("a\tb\td", "12.500\t0.5\tp", "900\t1.25\tq", "1.051\t2\tp"),
    "commas before three digits": lines("a,d", '"1,051",p', '"12,500",q', "900,p"),
    "signs that start a formula": lines(
      "t,test,mix,d",
      "-12 °C,-ve,red;=1+1;blue,=p",
      "4 °C,+ve,'=x,q",
      "7 °C,-ve,'=x,q",
    ),
    "labels that look like numbers": lines("code,d", "007,1.10", "070,1.1", "007,1.051"),
    "empty cells": lines("a,town,d", ",New York,p", "2,,q", "3,New York,", "3,Rome,q"),
    weights: lines("U,a,b,d", "x1,1,2,p", "x2,2,2,q", "Wj,0.25,4,"),
    "dates with a declared order": lines(
      "@relation r",
      '@attribute on date "dd/MM/yyyy"',
      "@attribute d {p,q}",
      "@data",
      "01/02/2024,p",
      "02/01/2024,q",
    ),
  };
  const meaning = ({ details, rowCount, newCases }) => ({
    rowCount,
    newCases: newCases.length,
    columns: details.map(({ name, role, type, weight, range, values, missingCount }) => [
      [name, role, type, weight, missingCount],
      role === "condition" && range ? [range, values.length] : values,
    ]),
  });

  describe.each(["csv", "xlsx", "json", "markdown", "text"])("as %s", (format) => {
    test.each(Object.entries(TABLES))("%s", async (_, text) => {
      const written = await writeReport(sheetReport((await readTable(text)).sheet), format);
      expect(meaning(await openStudy(written))).toEqual(meaning(await openStudy(text)));
    });
  });

  test("a workbook holds the numbers, as the user chose to read them", async () => {
    const { sheet } = await readTable(lines("a,b,d", "1.051,1.051,p", "2.5,2.500,q"));
    const report = sheetReport(sheet, { columns: { b: { decimal: "," } } });
    expect((await readXlsx(await writeReport(report, "xlsx")))[1]).toEqual([1.051, 1051, "p"]);
  });
});

test("one very long cell does not widen every row of a text export", async () => {
  const rows = Array.from({ length: 1000 }, (_, at) => [at === 0 ? "x".repeat(30_000) : "y", at]);
  expect((await writeReport({ title: "T", columns: ["a", "n"], rows }, "text")).length).toBeLessThan(50_000);
});
