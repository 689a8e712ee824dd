/** How well a method does on rows that it has not seen. */

import type { Study } from "../api/study";
import type { Evaluation } from "../api/validation";
import { intervalText } from "../findings/measures";
import { formatCount, formatNumber, formatPercent, plural } from "../wording/format";
import { type Draft, paragraph } from "./draft";

export interface Tested {
  /** The method's own answers, and those under the costs and the least confidence if there are any. */
  own: Evaluation;
  underPolicy?: Evaluation;
  /** The cut that the answers stop at, where there is a tree. */
  cut: string[];
  caveat?: string;
}

const isBroader = ({ own, cut }: Tested) => cut.length > 0 && own.hierarchical.rightAtLevel > own.accuracy;

/** The one sentence for the finding. */
export function accuracyText(tested: Tested, { concepts, textbook }: Study): string {
  const { own, caveat } = tested;
  const lead = caveat
    ? "In cross-validation, the model is right on"
    : "On rows that it has not seen, the model is right on";
  if (isBroader(tested)) {
    const given = new Set(own.confusion.map(({ predicted }) => predicted));
    const largest = concepts.reduce(
      (most, { name, count }) => (count > most && given.has(name) ? count : most),
      0,
    );
    return paragraph(
      `${lead} ${formatPercent(own.hierarchical.rightAtLevel)} at the level of the tree that it gives, against ${formatPercent(largest / concepts[0].count)} for always giving its broadest answer.`,
      caveat,
    );
  }
  return paragraph(
    `${lead} ${formatPercent(own.accuracy)}, against ${formatPercent(own.baseline)} for always giving the commonest decision.`,
    !textbook && own.interval.low <= own.baseline && verdict(own),
    caveat,
  );
}

function verdict({ interval, baseline, accuracy }: Evaluation): string {
  if (interval.low > baseline) return "The whole interval lies above the baseline.";
  return accuracy > baseline
    ? "That lead over the baseline is small enough to be chance."
    : "The method does no better than the baseline, so do not rely on it for new cases.";
}

function policyText({ answered, accuracy, cost, settings }: Evaluation): string {
  const { minConfidence, costs, balanced } = settings;
  const terms = [
    costs?.length && "the costs of mistakes",
    balanced && "the decisions treated equally",
    minConfidence && `a least confidence of ${formatPercent(minConfidence)}`,
  ];
  return paragraph(
    `With ${terms.filter(Boolean).join(" and ")}, ${formatPercent(answered)} of the rows get an answer${answered > 0 ? `, and ${formatPercent(accuracy / answered)} of those are exactly right` : ""}.`,
    answered < 1 && "The rest are for a person to decide.",
    !!costs?.length && `An answer costs ${formatNumber(cost, 2)} on average.`,
  );
}

export function accuracySection(tested: Tested, study: Study): Draft {
  const { own, underPolicy, caveat } = tested;
  const broader = isBroader(tested);
  const rows = own.tested / (own.settings.repeats ?? 1);
  const figures = `${formatPercent(own.accuracy)} (95% interval ${intervalText(own)})`;
  return {
    heading: "How well it does",
    parts: [
      paragraph(
        `Cross-validation tested ${plural(rows, rows < study.concepts[0].count ? "sampled row" : "row")}.`,
        broader
          ? `An answer may name a group of decisions: ${formatPercent(own.hierarchical.rightAtLevel)} of the answers hold the row's decision, and ${figures} name it exactly.`
          : `The share decided rightly is ${figures}.`,
        `The baseline, which always names the commonest decision, gets ${formatPercent(own.baseline)}.`,
        !broader && !caveat && verdict(own),
        own.meanError !== undefined &&
          `On average an answer is ${formatNumber(own.meanError, 2)} of a grade away from the truth.`,
        caveat,
        study.textbook && "With so few distinct rows, take these figures as an illustration.",
        !own.exact && "In some folds the search reached its work limit.",
      ),
      underPolicy && policyText(underPolicy),
      !broader &&
        !study.textbook && {
          header: ["Decision", "Rows", "Share of them found", "Right when it is the answer"],
          figures: 3,
          lines: own.classes
            .filter(({ count }) => count > 0)
            .sort(
              (a, b) =>
                study.grades.indexOf(a.decision) - study.grades.indexOf(b.decision) || b.count - a.count,
            )
            .map(({ decision, count, predicted, precision, recall }) => ({
              cells: [
                decision,
                formatCount(count / (own.settings.repeats ?? 1)),
                formatPercent(recall),
                formatPercent(predicted > 0 ? precision : NaN),
              ],
              rank: -count,
            })),
          most: 8,
          of: "decisions",
          rest: () => "They are the commonest.",
        },
    ],
  };
}
