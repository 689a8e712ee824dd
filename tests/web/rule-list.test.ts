import type { Rule, Study } from "roughcut";
import { type Found, rulesHeadline as headlineOf } from "roughcut";
import { expect, test } from "vitest";
import { type Order, sortRules } from "../../web/src/rules/arrange";

function rule(decision: string, length: number, support: number, strength: number): Rule {
  const conditions = Array.from({ length }, (_, at) => ({
    attribute: `a${at}`,
    op: "=" as const,
    value: "x",
  }));
  return { conditions, decision, support, strength, accuracy: 1, coverage: 1, row: 0 };
}

const rules = [rule("no", 1, 9, 3), rule("yes", 3, 2, 1), rule("yes", 2, 5, 4)];

test("rules sort by the tree's order, a figure or their length, and then by strength", () => {
  const places = (order: Order) => sortRules(rules, order, ["yes", "no"]).map((each) => rules.indexOf(each));
  expect(places("concept")).toEqual([2, 1, 0]);
  expect(places("support")).toEqual([0, 2, 1]);
  expect(places("accuracy")).toEqual([2, 0, 1]);
  expect(places("length")).toEqual([0, 2, 1]);
});

const headline = (found: Partial<Found>) => headlineOf(found as Found, {} as Study);

test("the headline says every row only when no row is left out", () => {
  expect(headline({ rules, fallback: [], covered: 1 })).toBe("3 rules for no and yes cover every row.");
  expect(headline({ rules, fallback: [rules[0]], covered: 0.999 })).toBe(
    "3 rules and 1 fallback cover >99% of the rows.",
  );
});
