/** Rankings and their steps, as tables. */

import type { Ranking, ScoreExplanation } from "../api/ranking";
import type { Report } from "../export/reports";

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

export const stepKinds = { degrees: "Matching degrees", order: "Order", measures: "Chain of μ" } as const;
export type StepKind = keyof typeof stepKinds;

/** One part of several rows' scores, side by side. `names` are the conditions, in column order. */
export function stepsReport(
  kind: StepKind,
  names: string[],
  rows: (ScoreExplanation & { id: string })[],
): Report {
  const heads = names.map(
    (name, at) => ({ degrees: `f(${name})`, order: `a(${at + 1})`, measures: `μ(${at + 1})` })[kind],
  );
  const cellsOf = (steps: ScoreExplanation["steps"]) => {
    if (kind !== "degrees") return steps.map((step) => (kind === "order" ? step.attribute : step.measure));
    const degrees = new Map(steps.map(({ attribute, degree }) => [attribute, degree]));
    return names.map((name) => degrees.get(name) ?? "");
  };
  return {
    title: stepKinds[kind],
    columns: ["case", ...heads, "score"],
    rows: rows.map(({ id, score, steps }) => [id, ...cellsOf(steps), score]),
  };
}
