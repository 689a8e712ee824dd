/** What is said of past cases that are ranked against a new one. */

import { rowName } from "../api/facts";
import type { Capacity, MeasureName, Ranking, RankSettings } from "../api/ranking";
import { formatCount, formatList, plural } from "../wording/format";

export const measureLabels = {
  dependency: "Dependency γ",
  information: "Mutual information",
  precision: "Variable precision",
  relevance: "Each column's relevance",
} as const;

/** What follows "a measure". */
export function measureBasis(measure: MeasureName | Capacity): string {
  if (Array.isArray(measure) || measure === "typed") return "typed by hand";
  if (measure === "fitted") return "fitted to this table";
  if (measure === "weights") return "given by the aggregate's weights";
  return `built on ${measureLabels[measure].toLowerCase()}`;
}

export const distanceLabels = {
  plain: "By column type",
  learned: "Learned from the decisions",
  raw: "In the columns' own units",
  tree: "Along the columns' trees",
} as const;

/** Scores have a fixed four decimals, so that they line up and near ties can be told from true ones. */
export function formatScore(score: number): string {
  return score.toFixed(4);
}

/** What follows the decision in the headline. */
export function groundsOf({ votes, cases }: Pick<Ranking, "votes" | "cases">): string {
  const total = votes.reduce((sum, { count }) => sum + count, 0);
  if (votes.length > 1)
    return `as for ${formatCount(votes[0].count)} of the ${formatCount(total)} closest past cases`;
  if (total > cases[0].count) return `as for the ${formatCount(total)} closest past cases`;
  return `as for ${rowName(cases[0].id)}, the closest past case`;
}

/** Which ranking is in force: what the fit came to, or where the settings leave the paper. */
export function inForceText({ tuning }: Pick<Ranking, "tuning">, settings: RankSettings): string {
  const { aggregate = "choquet", measure = "dependency", distances = "plain", voters = 1 } = settings;
  const integral = aggregate === "choquet" || aggregate === "sugeno";
  if (tuning?.sharpness) {
    return "Fitted to this table: each condition has a weight, so the measure is additive, and the closer a row, the more its vote counts.";
  }
  if (tuning?.distances === "plain") return "Fitted to this table, on which the paper's settings did best.";
  if (tuning) {
    const weights = tuning.measure === "fitted" && integral ? "an additive measure, " : "";
    return `Fitted to this table: ${weights}distances learned from the decisions, and ${plural(tuning.voters, "voter")}.`;
  }
  const changes = [
    aggregate !== "choquet" && "another aggregate",
    integral && measure !== "dependency" && `a measure ${measureBasis(measure)}`,
    distances !== "plain" && `distances ${distanceLabels[distances].toLowerCase()}`,
    voters !== 1 && plural(voters, "voter"),
  ].filter((change) => change !== false);
  return changes.length > 0
    ? `As in the paper, but with ${formatList(changes)}.`
    : "As in the paper: the measure comes from the dependency γ, and the best row decides.";
}
