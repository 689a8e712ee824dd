import { type Answer, ruleText } from "roughcut";
import { phrasesOf } from "../rules/arrange";

/** What decided an answer, with its rule worded as the Rules tab words it. */
export function reasonOf({ reason, rule, by, tied }: Answer): string {
  if (!rule) return reason;
  const premise = phrasesOf(rule).join(" and ");
  const worded = premise ? `If ${premise} then ${rule.decision}` : `Always ${rule.decision}`;
  return by === "rules" && tied.length === 0
    ? `${worded}.`
    : reason.replace(ruleText(rule), () => `“${worded}”`);
}
