/** What must hold for every method. A new one is tested here as soon as it has a name. */

import fc from "fast-check";
import { methodNames, ruleMethods } from "roughcut";
import { describe, expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { openStudy } from "./support";
import { lines } from "./tables";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Graded classes over criteria with a direction, so that every method applies. */
const criteria = ["a1", "a2", "a3", "a4"];
const graded = {
  columns: {
    ...Object.fromEntries(criteria.map((name) => [name, { type: "numeric", direction: "gain" }])),
    class: { role: "decision", type: "ordinal", order: ["class0", "class1", "class2"] },
  },
  tree: lines("low", "  class0", "  class1", "class2"),
};
const [header, ...rows] = generate({ rows: 240, numeric: 4, noise: 0.15, signal: 0.6 }).split("\n");
const isUnder = (decision, concept) =>
  concept === decision || concept === "ANY" || (concept === "low" && decision !== "class2");

describe.each(methodNames)("%s", (method) => {
  test.each([
    ["by default", {}],
    ["within a work budget", { effort: 1e-5, minSupport: 3 }],
    ["with tuning, costs and a least confidence", { tune: true, balanced: true, minConfidence: 0.6 }],
  ])("evaluate gives what training on the same rows gives, %s", async (_, settings) => {
    const answers = [];
    for (const fold of [0, 1]) {
      const held = [...rows.keys()].filter((row) => row % 2 === fold);
      const trained = await openStudy(lines(header, ...rows.filter((_, row) => row % 2 !== fold)), graded);
      const given = await trained.classify(lines(header, ...held.map((row) => rows[row])), {
        method,
        ...settings,
      });
      for (const [at, row] of held.entries()) answers[row] = given[at].decision;
    }
    const study = await openStudy(lines(header, ...rows), graded);
    const scored = await study.evaluate({ method, ...settings, folds: rows.map((_, row) => row % 2) });
    const validated = [];
    for (const cell of scored.confusion) for (const row of cell.rows) validated[row] = cell.predicted;
    expect(validated).toEqual(answers);
    if (settings.effort && ["strength", "lem2", "cn2", "aq"].includes(method))
      expect(scored.exact).toBe(false);
  });

  test("a row with a count is validated as that many equal rows", async () => {
    const counts = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 11, max: 25 })), {
      minLength: 8,
      maxLength: 12,
    });
    const folds = fc.constantFrom(2, 3, 10);
    const property = fc.asyncProperty(counts, folds, fc.nat(99), async (counts, folds, seed) => {
      const scores = async (table, count = {}) => {
        const study = await openStudy(table, { ...graded, columns: { ...graded.columns, ...count } });
        const { accuracy, baseline, kappa, interval, samples, confusion } = await study.evaluate({
          method,
          folds,
          seed,
        });
        return {
          accuracy,
          baseline,
          kappa,
          interval,
          samples,
          confusion: confusion.map(({ rows, ...cell }) => cell),
        };
      };
      const counted = lines(`n,${header}`, ...counts.map((count, row) => `${count},${rows[row]}`));
      const repeated = lines(
        header,
        ...counts.flatMap((count, row) => Array(count).fill(rows[row])).reverse(),
      );
      expect(await scores(counted, { n: { role: "count" } })).toEqual(await scores(repeated));
    });
    await fc.assert(property, { numRuns: 3, seed: 1 });
  });

  test("every answer's shares, sides and reason are true of the model", async () => {
    const study = await openStudy(lines(header, ...rows), graded);
    const settings = { minSupport: 6 };
    const model =
      method === "levelSearch"
        ? await study.levelSearch(settings)
        : ruleMethods.includes(method)
          ? await study.rules({ method, ...settings })
          : undefined;
    const known = model ? [...model.rules, ...(model.fallback ?? [])] : [];
    const cases = fc.sample(fc.record(Object.fromEntries(criteria.map((name) => [name, fc.nat(100)]))), {
      numRuns: 150,
      seed: 1,
    });
    const tests = {
      "<=": (a, b) => a <= b,
      ">": (a, b) => a > b,
      ">=": (a, b) => a >= b,
      "<": (a, b) => a < b,
    };

    for (const [at, answer] of (await study.classify(cases, { method, ...settings })).entries()) {
      const met = ({ conditions }) =>
        conditions.filter(({ attribute, op, value }) => tests[op](cases[at][attribute], value)).length;
      const matches = (rule) => met(rule) === rule.conditions.length;
      const shares = Object.entries(answer.shares);
      expect(sum(shares.map(([, share]) => share))).toBeCloseTo(1, 9);
      expect(answer.confidence).toBeCloseTo(
        sum(shares.map(([name, share]) => (isUnder(name, answer.decision) ? share : 0))),
        9,
      );

      for (const { rule, row, score, decision } of [...answer.for, ...answer.against]) {
        if (row !== undefined) {
          expect(rows[row].endsWith(decision)).toBe(true);
          const explained = await study.explainScore(cases[at], row, { aggregate: method });
          expect(score).toBeCloseTo(explained.score, 6);
        }
        if (!rule) continue;
        expect(known).toContainEqual(rule);
        expect(matches(rule)).toBe(answer.by !== "partial");
        expect(Math.round(score * rule.conditions.length)).toBe(met(rule));
      }
      const opposes = ({ decision }) =>
        !isUnder(decision, answer.decision) && !isUnder(answer.decision, decision);
      expect(answer.against.every(opposes)).toBe(true);
      if (!answer.bounds) expect(answer.reason.includes("Against it")).toBe(answer.against.length > 0);
      if (model?.decides !== "vote") continue;
      expect(answer.for.some(opposes)).toBe(false);
      expect(model.rules.some(matches)).toBe(answer.by === "rules");
      expect(known.some(matches)).toBe(!answer.reason.startsWith("No rule matches"));
      if (answer.by === "rules")
        expect(model.rules.filter(matches).some(opposes)).toBe(answer.against.length > 0);
    }
  });

  test("a past row is decided as a table without it would decide it", async () => {
    const study = await openStudy(lines(header, ...rows), graded);
    const others = await openStudy(lines(header, ...rows.slice(0, -1)), graded);
    const last = lines(header, rows.at(-1));
    const [answer] = await study.classify(last, { method, without: rows.length - 1 });
    const [expected] = await others.classify(last, { method });
    expect(answer).toMatchObject({ decision: expected.decision, actual: rows.at(-1).split(",").at(-1) });
    expect(answer.confidence).toBeCloseTo(expected.confidence, 6);
  });
});
