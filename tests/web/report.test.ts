/** The report: what it says, that it fits, and that it opens again. */

import { open, type ReportOptions, readProject, type Study, writeProject } from "roughcut";
import { describe, expect, onTestFinished, test } from "vitest";
import { examples } from "../../web/src/examples";
import { compiled, hasLatex } from "../api/latex";
import { rowsOf } from "./documents";

const FORMATS = ["html", "markdown", "latex"] as const;
const MARKUP = "<img src=x>-->\\input{x}*a*|%";

async function opened(options: Parameters<typeof open>[0]): Promise<Study> {
  const study = await open(options);
  onTestFinished(() => study.close());
  return study;
}
const example = (id: string) =>
  opened({ table: writeProject(examples.filter((each) => each.id === id)[0].doc()) });
const markdownOf = async (id: string, options: ReportOptions = {}) =>
  (await example(id)).report({ format: "markdown", ...options });
const headings = (text: string) => text.match(/(?<=^## ).*/gm);

/** Debt decides, but for every tenth row. */
const loans = (debt = "debt", grant = "grant") =>
  [
    `${debt},region,email,loan`,
    ...Array.from(
      { length: 120 },
      (_, at) =>
        `${at % 60},${"nsew"[(at * 7) % 4]},secret${at}@example.org,${at % 60 < 40 !== (at % 10 === 3) ? grant : "refuse"}`,
    ),
  ].join("\n");
const ignoring = { email: { role: "ignore" as const } };

describe("a report", { timeout: 60_000 }, () => {
  test.skipIf(!hasLatex).each(examples)("on $id compiles as LaTeX, in two pages", async ({ id, title }) => {
    const { pages, text } = compiled(await (await example(id)).report({ format: "latex" }));
    expect(pages).toBeLessThanOrEqual(2);
    expect(text).toContain(title);
    expect(text).not.toMatch(/undefined|NaN|U\+/);
  });

  test("suits the kind of study", async () => {
    const hiring = await markdownOf("hiring");
    expect(hiring).toContain("**The new case is decided as Reject.**");
    expect(hiring).toContain("| 1 | x6 | Reject | 0.6667 |");
    expect(hiring).toContain("Wang and Zhang (2022)");
    expect(headings(hiring)).toEqual([
      "The finding",
      "The table",
      "The ranking",
      "What matters most",
      "How well it does",
      "Methods",
    ]);
    expect(await markdownOf("levels")).toContain("| **1** | on the cut |");
    expect(await markdownOf("diamonds")).toMatch(/a better case never gets less.*at least luxury.*Greco/s);
    const students = await markdownOf("students");
    expect(students).toContain("The best is C");
    expect(headings(students)).not.toContain("How well it does");
  });

  test("gives the figures of the method and settings that were asked for", async () => {
    const study = await opened({ table: loans(), columns: ignoring });
    const settings = { method: "lem2", minSupport: 2, folds: 5, seed: 7 } as const;
    const text = await study.report({ ...settings, format: "markdown" });
    const { accuracy, baseline, interval } = await study.evaluate(settings);
    const [right, base, low] = [accuracy, baseline, interval.low].map((share) => Math.round(100 * share));
    expect(text).toContain(`right on ${right}%, against ${base}%`);
    expect(text).toContain(`95% interval ${low}–`);
    expect(text).toMatch(/LEM2.*5 folds, with seed 7.*minSupport 2.*Grzymala-Busse/s);
    expect(headings(text)).not.toContain("The tree");
  });

  test("says what it cuts, and when its accuracy is not out of sample", async () => {
    const glass = await example("glass");
    const { rules } = await glass.rules({ method: "lem2" });
    expect(await glass.report({ method: "lem2" })).toMatch(
      new RegExp(`shows \\d+ of the ${rules.length} rules`),
    );
    const text = await glass.report({ ruleList: [{ conditions: [], decision: "headlamp" }] });
    expect(text).toContain("not out of sample");
    expect(text).not.toContain("has not seen");
  });

  test("ranks alternatives by what is preferred", async () => {
    expect(await markdownOf("suppliers", { preferences: [["Hazel", "Alder"]] })).toContain(
      "“Hazel is better than Alder”",
    );
  });

  test.each(FORMATS)(
    "as %s carries the table only when asked, and then opens as the study",
    async (format) => {
      const study = await opened({ table: loans(MARKUP), columns: ignoring });
      const settings = { method: "lem2", minSupport: 3, minConfidence: 0.6 } as const;
      const bare = await study.report({ format, ...settings });
      expect(bare).not.toMatch(/secret|"codes"/);
      await expect(open({ table: bare })).rejects.toThrow("does not carry its table");

      const text = await study.report({ format, ...settings, withTable: true });
      expect(text).not.toContain("secret");
      const again = await opened({ table: new TextEncoder().encode(text) });
      expect(again.columns).toEqual(study.columns.filter(({ name }) => name !== "email"));
      const cases = [{ [MARKUP]: 12 }, { [MARKUP]: 55 }];
      expect(await again.classify(cases)).toEqual(await study.classify(cases, settings));

      const whole = await readProject(
        await study.report({ format, withTable: true, withColumns: ["email"] }),
      );
      expect(rowsOf(whole.sheet).map(String)).toEqual(loans().split("\n").slice(1));
    },
  );

  test.each(["zoo", "suppliers"])("on %s, opened again, gives the same report", async (id) => {
    const text = await (await example(id)).report({ withTable: true });
    expect(await (await opened({ table: text })).report({ withTable: true })).toBe(text);
  });

  test("keeps the user's text as text", async () => {
    const study = await opened({ table: loans(MARKUP, "# <b>"), columns: ignoring });
    const written = (format: (typeof FORMATS)[number]) =>
      study.report({ format, title: MARKUP, withTable: true });
    expect(await written("html")).not.toMatch(/<img|<b>/);
    expect(await written("markdown")).not.toMatch(/(?<!\\)<(img|b>)/);
    if (hasLatex) expect(compiled(await written("latex")).text).toContain(MARKUP);
  });

  test("tells its progress, can be cancelled, and refuses a mistyped option", async () => {
    const study = await opened({ table: loans(), columns: ignoring });
    const shares: number[] = [];
    await study.report({ onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    await expect(study.report({ signal: AbortSignal.abort() })).rejects.toThrow();
    await expect(study.report({ formats: "html" } as never)).rejects.toThrow('"format"');
    await expect(study.report({ withColumns: ["emial"] })).rejects.toThrow("ignored columns");
  });
});
