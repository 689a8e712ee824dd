import { formatList, formatNumber, plural, type Ranking, type Tuning } from "roughcut";

/** How a split vote went. Weights differ from counts when there are several voters of unequal score. */
export function voteText(votes: Ranking["votes"]): string {
  const weighted = votes.some(({ count, weight }) => count !== weight);
  const shares = votes.map(({ decision, weight }) => `${formatNumber(weight, 2)} for ${decision}`);
  return `The vote is ${formatList(shares)}${weighted ? ", as closer rows weigh more" : ""}.`;
}

/** How the fitted ranking gets from scores to probabilities. */
export function softVoteText({ sharpness, contrast }: Tuning, votes: Ranking["votes"]): string {
  const voters = votes.reduce((sum, { count }) => sum + count, 0);
  return [
    `${plural(voters, "row")} vote for their own decisions.`,
    `The best has one vote, and a row's vote halves for each ${formatNumber(Math.LN2 / sharpness, 4)} by which it scores less.`,
    `That gives ${formatList(votes.map(({ decision, weight }) => `${formatNumber(weight, 2)} for ${decision}`))}.`,
    `A decision gains or loses on its share of the table as its share of the vote does, to the power of ${formatNumber(contrast, 2)}.`,
    "Both numbers were fitted, so that each row of the table is decided best by the others.",
  ].join(" ");
}

/** What the best rows agree on, when their decisions differ. `root` is the concept above all others. */
export function sharedText({ concept, open }: NonNullable<Ranking["shared"]>, root: string): string {
  if (concept === root) return `The rows with the best score disagree: ${formatList(open, "or")}.`;
  return `The best rows agree on ${concept}; ${formatList(open, "or")} is open.`;
}
