/** How well methods decide, as tables. */

import type { Evaluation } from "../api/validation";
import type { Report } from "../export/reports";

export function scoresReport(scored: (Evaluation & { label: string })[]): Report {
  return {
    title: "Cross-validation",
    columns: [
      "method",
      "accuracy",
      "balanced accuracy",
      "baseline",
      "hierarchical precision",
      "hierarchical recall",
      "hierarchical F",
      "right at level",
      "mean depth",
      "rules",
      "folds",
      "seconds",
    ],
    rows: scored.map(({ hierarchical: { precision, recall, f, rightAtLevel, meanDepth }, ...each }) => [
      each.label,
      ...[
        each.accuracy,
        each.balancedAccuracy,
        each.baseline,
        precision,
        recall,
        f,
        rightAtLevel,
        meanDepth,
        each.ruleCount,
        each.folds,
        each.seconds,
      ],
    ]),
  };
}

export function confusionReport({ confusion }: Evaluation): Report {
  return {
    title: "Confusion",
    columns: ["true decision", "answer", "count"],
    rows: confusion.map(({ actual, predicted, count }) => [actual, predicted, count]),
  };
}
