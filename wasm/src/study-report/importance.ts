/** The section on what matters most, for each kind of model. */

import type { LearnedCapacity } from "../api/alternatives";
import { conditionsOf } from "../api/facts";
import type { CallOptions, Study } from "../api/study";
import { MIN_INTERACTION } from "../findings/alternatives";
import { associationsHeadline } from "../findings/measures";
import type { Found } from "../findings/rules";
import { formatCount, formatList, formatNumber, formatPercent, formatSet, plural } from "../wording/format";
import { type Draft, paragraph, withBars } from "./draft";

export const IMPORTANCE = "What matters most";
const MAX_BARS = 8;
const MAX_PAIRS = 3;

/** `kind` is as in "Condition" and "conditions". */
export function sharesSection(
  lead: string,
  shares: Record<string, number>,
  kind: [string, string],
  interactions: LearnedCapacity["interactions"] = [],
): Draft {
  const ranked = Object.entries(shares).sort(([, a], [, b]) => b - a);
  const pairs = interactions
    .filter(({ value }) => Math.abs(value) >= MIN_INTERACTION)
    .slice(0, MAX_PAIRS)
    .map(
      ({ attributes, value }) =>
        `${attributes.join(" and ")} ${value > 0 ? "reinforce each other: it pays to be good on both" : "replace each other: being good on one makes up for the other"}.`,
    );
  const lines = withBars(ranked.map(([name, bar]) => ({ cells: [name, formatPercent(bar)], bar })));
  return {
    heading: IMPORTANCE,
    parts: [
      lead,
      { header: [kind[0], "Share"], figures: 1, lines, most: MAX_BARS, of: kind[1] },
      paragraph(...pairs),
    ],
  };
}

/** On a textbook table, what the conditions settle together. */
export async function reductsText(
  study: Study,
  call: CallOptions & { numbers?: Study["numbers"] },
): Promise<string> {
  const gamma = await study.dependency(
    conditionsOf(study).map(({ name }) => name),
    call,
  );
  const settled = `Together, the conditions settle the decision of ${formatPercent(gamma)} of the rows (γ = ${formatNumber(gamma)}).`;
  if (gamma === 0) return settled;
  const { reducts, core, complete } = await study.reducts(call);
  return paragraph(
    settled,
    `The sets that settle as many with none to spare, or reducts, ${complete ? "are" : "include"}: ${formatList(reducts.map(formatSet), "and", 4)}.`,
    core.length > 0 ? `Every reduct needs ${formatList(core)}.` : "No condition is in every reduct.",
  );
}

/** How many rules use each condition and, but for a textbook table, what it says on its own. */
export async function conditionsSection(
  study: Study,
  { rules, fallback }: Found,
  call: CallOptions,
): Promise<Draft> {
  const uses = new Map<string, number>();
  for (const { conditions } of [...rules, ...fallback])
    for (const name of new Set(conditions.map(({ attribute }) => attribute)))
      uses.set(name, (uses.get(name) ?? 0) + 1);
  const listing = { most: MAX_BARS, of: "conditions" };
  const usedBy = "Rules that use it";
  if (study.textbook) {
    const counts = conditionsOf(study)
      .map(({ name }) => ({ name, bar: uses.get(name) ?? 0 }))
      .sort((a, b) => b.bar - a.bar);
    const lines = withBars(counts.map(({ name, bar }) => ({ cells: [name, formatCount(bar)], bar })));
    return { heading: IMPORTANCE, parts: [{ ...listing, header: ["Condition", usedBy], figures: 1, lines }] };
  }
  const associations = await study.associations(call);
  const informative = associations.filter(({ share }) => share > 0);
  const silent = associations.length - informative.length;
  const lines = withBars(
    associations.map(({ attribute, share }) => ({
      cells: [attribute, formatCount(uses.get(attribute) ?? 0), formatPercent(share)],
      bar: share,
    })),
  );
  return {
    heading: IMPORTANCE,
    parts: [
      paragraph(
        associationsHeadline(informative, study),
        informative.length > 0 &&
          "“On its own” is the share of the uncertainty about the decision that a condition removes by itself, whatever the rules use.",
        informative.length > 0 &&
          silent > 0 &&
          `For ${plural(silent, "condition")} that is no more than chance would give.`,
      ),
      informative.length > 0 && {
        ...listing,
        header: ["Condition", usedBy, "On its own"],
        figures: 2,
        lines,
      },
    ],
  };
}
