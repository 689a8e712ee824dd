/** A table exported as LaTeX compiles in a plain article, and stays on its page. */

import { type Report, rulesReport, writeReport } from "roughcut";
import { describe, expect, test } from "vitest";
import { compiled, hasLatex } from "./latex";

async function inArticle(report: Report, size = 10) {
  const preamble = `\\documentclass[a4paper,${size}pt]{article}\\usepackage{lmodern,longtable}`;
  return compiled(`${preamble}\\begin{document}\n${await writeReport(report, "latex")}\\end{document}`);
}

describe.skipIf(!hasLatex)("LaTeX tables", { timeout: 60_000 }, () => {
  test.each([10, 12])("long rules are wrapped, at %i pt", async (size) => {
    const rules = Array.from({ length: 30 }, (_, row) => ({
      conditions: ["checking_account_status", "DURATION IN MONTHS", "α", "W".repeat(70)].map((attribute) => ({
        attribute,
        op: "<=" as const,
        value: row,
      })),
      decision: `outcome${row}`,
      ...{ support: 1200, accuracy: 0.98765, coverage: 0.012345, strength: 1234.5678, row },
    }));
    expect((await inArticle(rulesReport(rules), size)).text).toMatch(/outcome29/);
  });

  test("a wide table is split, and each part repeats the first column", async () => {
    const columns = Array.from({ length: 30 }, (_, at) => `c${at}`);
    const { text } = await inArticle({
      title: "Wide",
      columns,
      rows: [columns.map((_, at) => (at ? 1000 + at : "first"))],
    });
    expect(text.match(/10\d\d/g)).toHaveLength(29);
    expect(text.match(/first/g)?.length).toBe(text.match(/c0/g)?.length);
  });

  test("no character stops pdflatex", async () => {
    const signs = [
      ...Array(0x500).keys(),
      ...Array.from({ length: 0x700 }, (_, at) => 0x2000 + at),
      0x4e2d,
      0x1f600,
      0xd800,
      0xfeff,
      0xfb01,
    ];
    const cells =
      signs
        .map((code) => String.fromCodePoint(code))
        .join("")
        .match(/.{1,24}/gsu) ?? [];
    const rows = [["α − Błaszczyński, Szeląg -- 中 \\input{x}"], ...cells.map((cell) => [cell])];
    const { text } = await inArticle({ title: "Signs", columns: ["text"], rows });
    expect(text).toMatch(/α − Błaszczyński, Szeląg -- \[U\+4E2D\] \\input\{x\}/);
  });
});
