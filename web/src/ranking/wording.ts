import type { Ranking, Tuning } from "roughcut";
import { rowName } from "../results/facts";
import { formatCount, formatList, formatNumber, formatPercent, plural } from "../ui/format";

export const measureLabels = {
  dependency: "Dependency γ",
  information: "Mutual information",
  precision: "Variable precision",
  relevance: "Each column's relevance",
} as const;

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

/** How a split vote went. Weights differ from counts when there are several voters of unequal score. */
export function voteText(votes: Ranking["votes"]): string {
  const weighted = votes.some(({ count, weight }) => count !== weight);
  const shares = votes.map(({ decision, weight }) => `${formatNumber(weight, 2)} for ${decision}`);
  return `The vote is ${formatList(shares)}${weighted ? ", as closer rows weigh more" : ""}.`;
}

/** What the best rows agree on, when their decisions differ. `root` is the concept above all others. */
export function sharedText({ concept, open }: NonNullable<Ranking["shared"]>, root: string): string {
  if (concept === root) return `The rows with the best score disagree: ${formatList(open, "or")}.`;
  return `The best rows agree on ${concept}; ${formatList(open, "or")} is open.`;
}

export function tuningText({ measure, distances, voters, accuracy }: Tuning, usesMeasure: boolean): string {
  const picks = [
    ...(usesMeasure ? [measureLabels[measure].toLowerCase()] : []),
    distances === "plain" ? "distances by column type" : "learned distances",
    plural(voters, "voter"),
  ];
  return `Tuning picked ${formatList(picks)}, which decided ${formatPercent(accuracy)} of its trial rows rightly.`;
}
