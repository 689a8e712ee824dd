import {
  agree,
  formatList,
  formatNumber,
  formatPercent,
  isFixedList,
  plural,
  type Study,
  type ValueReducts,
} from "roughcut";
import { conditionsOf, hasTree } from "../results/facts";
import type { Found } from "./found";

/** Past this many letters, the headline counts things instead of naming them. */
const NAMED_LETTERS = 24;

function decisionName(study: Study): string | undefined {
  return study.columns.find(({ role }) => role === "decision")?.name;
}

function listHeadline({ rules, covered, settings }: Found, study: Study): string {
  const count = plural(rules.length, "rule");
  if (isFixedList(settings))
    return `Your ${count} ${agree(rules.length, "is", "are")} right on ${formatPercent(covered)} of the rows.`;
  if (rules.length === 1) {
    const why = settings.maxRules === 1 ? "With one rule" : "No condition earns a rule";
    return `${why}: the answer is always ${rules[0].decision}.`;
  }
  const used = [...new Set(rules.flatMap(({ conditions }) => conditions.map(({ attribute }) => attribute)))];
  const all = conditionsOf(study).length;
  const named = used.length <= 3 && formatList(used).length <= NAMED_LETTERS;
  const columns = named
    ? formatList(used)
    : `${used.length < all ? `${used.length} of` : "all"} ${plural(all, "column")}`;
  return `${count} decide “${decisionName(study)}” from ${columns}.`;
}

/** The tab's finding. */
export function headline(found: Found, study: Study): string {
  if (found.method === "list") return listHeadline(found, study);
  const { rules, fallback, covered } = found;
  if (rules.length === 0) return "No rule holds with these settings.";
  if (found.grading)
    return `${plural(rules.length, "rule")} ${agree(rules.length, "grades", "grade")} ${decisionName(study)}, and a better case never gets less.`;
  const concepts = [...new Set(rules.map(({ decision }) => decision))];
  const names = formatList(concepts);
  const decided =
    concepts.length <= 3 && names.length <= NAMED_LETTERS
      ? names
      : plural(concepts.length, hasTree(study) ? "concept" : "decision");
  const share = formatPercent(covered);
  const rows = share === "100%" ? "every row" : `${share} of the rows`;
  const more = fallback.length > 0 ? `and ${plural(fallback.length, "fallback")}` : `for ${decided}`;
  const verb = rules.length + fallback.length === 1 ? "covers" : "cover";
  return `${plural(rules.length, "rule")} ${more} ${verb} ${rows}.`;
}

export function whyItWon({ rules: [first, second], wonBy }: ValueReducts): string {
  switch (wonBy) {
    case "none":
      return "No rule for this concept holds for this row: a row outside it looks the same, or the limits are too high.";
    case "only":
      return "This is its only minimal rule.";
    case "strength":
      return second
        ? `The first wins on strength: ${formatNumber(first.strength)} against ${formatNumber(second.strength)}.`
        : "It wins on strength.";
    case "length":
      return "The first two are equally strong. The first wins with fewer conditions.";
    case "order":
      return "The first two are equally strong and equally long. The first wins by using earlier columns.";
  }
}
