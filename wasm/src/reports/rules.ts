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
