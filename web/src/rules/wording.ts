import type { LevelSearch, ValueReducts } from "roughcut";
import { formatList, formatNumber, formatPercent, plural } from "../ui/format";

/** Past this many letters, the headline counts the concepts instead of naming them. */
const NAMED_LETTERS = 24;

export function headline({
  rules,
  fallback,
  covered,
}: Pick<LevelSearch, "rules" | "fallback" | "covered">): string {
  if (rules.length === 0) return "No rule holds with these settings.";
  const concepts = [...new Set(rules.map(({ decision }) => decision))];
  const names = formatList(concepts);
  const decided =
    concepts.length <= 3 && names.length <= NAMED_LETTERS ? names : plural(concepts.length, "concept");
  const share = formatPercent(covered);
  const rows = share === "100%" ? "every row" : `${share} of the rows`;
  const more = fallback.length > 0 ? `and ${plural(fallback.length, "fallback")}` : `for ${decided}`;
  const verb = rules.length + fallback.length === 1 ? "covers" : "cover";
  return `${plural(rules.length, "rule")} ${more} ${verb} ${rows}.`;
}

export function whyItWon({ rules: [first, second], wonBy }: ValueReducts): string {
  switch (wonBy) {
    case "none":
      return "No rule for this concept holds for this row: a row outside it looks the same, or the thresholds are too high.";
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
