/** Results as plain tables, ready to be written in any format. */

import type { Answer } from "../api/deciding";
import type { Ranking } from "../api/ranking";
import type { Rule } from "../api/rules";
import type { Case } from "../api/table";
import type { Sheet } from "../sheet/sheet";
import { unpackTexts } from "../sheet/texts";
import { uniqueNames } from "../sheet/words";
import { premiseText, ruleText } from "./text";

export type ReportCell = string | number;

export interface Report {
  title: string;
  /** Unique. */
  columns: string[];
  rows: ReportCell[][];
  /** What the text format says, where lined-up columns are not the best form. */
  lines?: string[];
  /** What the JSON format holds, where one object for each row is not the best form. */
  data?: unknown;
}

/** A number for reading: whole, or to four digits. */
export function shortNumber(number: number): string {
  return String(Math.abs(number) >= 1 ? Number(number.toFixed(4)) : Number(number.toPrecision(4)));
}

export function rankingReport(ranking: Ranking): Report {
  const counted = ranking.cases.some(({ count }) => count !== 1);
  return {
    title: "Ranking",
    columns: ["place", "case", "score", "mean degree", "decision", ...(counted ? ["count"] : [])],
    rows: ranking.cases.map(({ place, id, score, meanDegree, decision, count }) =>
      counted ? [place, id, score, meanDegree, decision, count] : [place, id, score, meanDegree, decision],
    ),
    data: ranking,
  };
}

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
      ({ conditions, decision, support, accuracy, coverage, strength }, index) => {
        const cells = [premiseText(conditions), decision, support, accuracy, coverage, strength];
        return twoKinds ? [...cells, index < rules.length ? "rule" : "fallback"] : cells;
      },
    ),
    lines: [...rules.map(ruleLine), ...(twoKinds ? ["", "Fallback rules", ...fallback.map(ruleLine)] : [])],
    data: { rules, fallback },
  };
}

/** Each case's own cells, then its answer and what decided it. */
export function decisionsReport(cases: Case[], answers: Answer[]): Report {
  const names = new Set<string>();
  for (const cells of cases) for (const name of Object.keys(cells)) names.add(name);
  return {
    title: "Decisions",
    columns: uniqueNames([...names, "decision", "tied", "decided by", "reason"]),
    rows: answers.map(({ decision, tied, by, reason }, index) => {
      const cells = cases[index] ?? {};
      const own = Array.from(names, (name) => (Object.hasOwn(cells, name) ? cells[name] : ""));
      return [...own, decision, tied.join("; "), by, reason];
    }),
  };
}

export function sheetReport(sheet: Sheet): Report {
  const texts = sheet.columns.map(({ values }) => unpackTexts(values));
  return {
    title: "Table",
    columns: sheet.columns.map(({ name }) => name),
    rows: Array.from({ length: sheet.rowCount }, (_, row) =>
      sheet.columns.map(({ codes }, at) => texts[at][codes[row]]),
    ),
  };
}
