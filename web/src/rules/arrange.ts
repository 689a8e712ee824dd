import { conclusionText, printedPhrases, type Rule, type Study } from "roughcut";

export const figures = ["support", "accuracy", "coverage", "strength"] as const;
export type Order = "concept" | "length" | (typeof figures)[number];

/** The strength of an "at least" or "at most" rule is its points. */
export function figureName<T extends Order>(figure: T, graded: boolean): T | "points" {
  return graded && figure === "strength" ? "points" : figure;
}

/** Stays the same for a rule that a new search finds again. */
export function keyOf({ relation, decision, conditions }: Rule): string {
  return JSON.stringify([relation, decision, conditions]);
}

/** Text as a filter compares it, so that a typed `<=` finds `≤`. */
export function forFilter(text: string): string {
  return text.trim().toLowerCase().replaceAll("≤", "<=").replaceAll("≥", ">=").replaceAll("≠", "!=");
}

/** The text that a filter looks in. */
export function wordsOf(rule: Rule, study: Study): string {
  return forFilter(
    `${printedPhrases(rule.conditions, study.details).join(" and ")} then ${conclusionText(rule)}`,
  );
}

/**
 * Figures go from high to low, lengths from short to long, and concepts as `concepts` lists them. "At least" rules
 * come first, from the last concept down.
 */
export function sortRules(rules: readonly Rule[], order: Order, concepts: readonly string[]): Rule[] {
  const places = new Map(concepts.map((name, index) => [name, index]));
  function rank(rule: Rule): number {
    const place = places.get(rule.decision) ?? 0;
    if (order === "concept") return rule.relation === ">=" ? -1 - place : place;
    return order === "length" ? rule.conditions.length : -rule[order];
  }
  return rules.toSorted((a, b) => rank(a) - rank(b) || b.strength - a.strength);
}
