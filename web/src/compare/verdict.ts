import { agree, type Comparison, type Evaluation, formatList, formatPercent } from "roughcut";

type Named = Evaluation & { label: string };

/** What the scores support, and no more: a method is "best" only when the paired tests say so. */
export function verdictOf(
  scored: Named[],
  { leader, best, behind }: Comparison,
): { finding: string; grounds: string } {
  const { label, accuracy, interval, baseline } = scored[leader];
  const right = `right on ${formatPercent(accuracy, 1)} of unseen rows`;
  if (interval.low <= baseline) {
    return {
      finding: `${scored.length > 1 ? "No method is" : `${label} is not`} clearly better than always giving the commonest decision.`,
      grounds: `${label} is ${right}, against ${formatPercent(baseline, 1)}.`,
    };
  }
  if (scored.length === 1) return { finding: `${label} is ${right}.`, grounds: "" };
  if (best !== undefined)
    return {
      finding: `Best: ${label}, ${right}.`,
      grounds: "A paired test puts it ahead of each other method.",
    };
  const close = scored.filter((_, at) => at !== leader && !behind[at].significant).map((each) => each.label);
  return {
    finding: `No method is clearly best. ${label} is ${right}.`,
    grounds: `By a paired test, ${formatList(close, "and", 4)} ${agree(close.length, "is", "are")} within chance of it.`,
  };
}
