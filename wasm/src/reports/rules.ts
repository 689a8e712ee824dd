/** Rules, as a table. */

import type { Rule } from "../api/rules";
import { type Report, shortNumber } from "../export/reports";
import { conclusionText, premiseText, ruleText } from "../wording/rules";

function ruleLine(rule: Rule): string {
  const measures = (["support", "accuracy", "coverage", "strength"] as const).map(
    (measure) => `${measure} ${shortNumber(rule[measure])}`,
  );
  return `${ruleText(rule)}  (${measures.join(", ")})`;
}

/** A list, of which the first rule that matches decides. Each rule has its place, so that sorting loses nothing. */
export function listReport(rules: Rule[]): Report {
  const { columns, rows } = rulesReport(rules);
  const title = "Rules in order: the first that matches decides";
  return {
    title,
    columns: ["order", ...columns],
    rows: rows.map((cells, at) => [at + 1, ...cells]),
    lines: [title, ...rules.map((rule, at) => `${at + 1}. ${ruleLine(rule)}`)],
    data: { decides: "firstMatch", rules },
  };
}

export function rulesReport(rules: Rule[], fallback: Rule[] = []): Report {
  const twoKinds = fallback.length > 0;
  return {
    title: "Rules",
    columns: ["if", "then", "support", "accuracy", "coverage", "strength", ...(twoKinds ? ["kind"] : [])],
    rows: [...rules, ...fallback].map(
      ({ conditions, support, accuracy, coverage, strength, ...conclusion }, index) => {
        const cells = [
          premiseText(conditions),
          conclusionText(conclusion),
          support,
          accuracy,
          coverage,
          strength,
        ];
        return twoKinds ? [...cells, index < rules.length ? "rule" : "fallback"] : cells;
      },
    ),
    lines: [...rules.map(ruleLine), ...(twoKinds ? ["", "Fallback rules", ...fallback.map(ruleLine)] : [])],
    data: { rules, fallback },
  };
}
