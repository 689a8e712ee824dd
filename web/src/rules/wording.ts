import { formatNumber, type ValueReducts } from "roughcut";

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
