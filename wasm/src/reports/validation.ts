/** How well methods decide, as tables. */

import type { Comparison, Evaluation } from "../api/validation";
import type { Report } from "../export/reports";

type Labelled = Evaluation & { label: string };

/** The columns of a method's line. One that is empty for every method is left out. */
const SCORES: Record<string, (each: Labelled) => string | number | undefined> = {
  method: (each) => each.label,
  accuracy: (each) => each.accuracy,
  "95% from": (each) => each.interval.low,
  "95% to": (each) => each.interval.high,
  "balanced accuracy": (each) => each.balancedAccuracy,
  baseline: (each) => each.baseline,
  kappa: (each) => each.kappa,
  AUC: (each) => each.auc,
  cost: (each) => (each.settings.costs?.length ? each.cost : undefined),
  answered: (each) => (each.settings.minConfidence ? each.answered : undefined),
  "mean error in grades": (each) => each.meanError,
  "hierarchical precision": (each) => each.hierarchical.precision,
  "hierarchical recall": (each) => each.hierarchical.recall,
  "hierarchical F": (each) => each.hierarchical.f,
  "right at level": (each) => each.hierarchical.rightAtLevel,
  "mean depth": (each) => each.hierarchical.meanDepth,
  rules: (each) => each.ruleCount,
  conditions: (each) => each.conditionCount,
  folds: (each) => each.folds,
  repeats: (each) => each.settings.repeats,
  seed: (each) => each.settings.seed,
  seconds: (each) => each.seconds,
  settings: ({ settings }) =>
    JSON.stringify({ ...settings, ...(typeof settings.folds === "object" && { folds: "as given" }) }),
};

/** With their `comparison`, each line ends with the p-value of its difference from the most accurate. */
export function scoresReport(scored: Labelled[], comparison?: Comparison): Report {
  const shown = Object.entries(SCORES).filter(([, cell]) => scored.some((each) => cell(each) !== undefined));
  const test = (at: number) => (comparison ? [at === comparison.leader ? "" : comparison.behind[at].p] : []);
  return {
    title: scored.some(({ settings }) => !settings.folds) ? "Scores on the second table" : "Cross-validation",
    columns: [...shown.map(([name]) => name), ...(comparison ? ["p against the most accurate"] : [])],
    rows: scored.map((each, at) => [...shown.map(([, cell]) => cell(each) ?? ""), ...test(at)]),
  };
}

export function classScoresReport({ classes }: Evaluation): Report {
  return {
    title: "Scores by decision",
    columns: ["decision", "rows", "answers", "precision", "recall", "F", "AUC"],
    rows: classes.map(({ decision, count, predicted, precision, recall, f, auc }) => [
      decision,
      count,
      predicted,
      precision,
      recall,
      f,
      auc,
    ]),
  };
}

export function curveReport({ curve }: Evaluation): Report {
  return {
    title: "Confidence",
    columns: ["minimum confidence", "answered", "right", "exactly right", "mean depth"],
    rows: curve.map(({ minConfidence, answered, right, exactlyRight, meanDepth }) => [
      minConfidence,
      answered,
      right,
      exactlyRight,
      meanDepth,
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
