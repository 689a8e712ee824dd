/** Conditions and rules in words. */

import type { Condition, Rule } from "../api/rules";

export function conditionText({ attribute, op, value }: Condition): string {
  return `${attribute} ${op} ${value}`;
}

/** One phrase for each condition, but for two thresholds on one column, which make one: `20 < age <= 35`. */
export function conditionPhrases(conditions: readonly Condition[]): string[] {
  const phrases: string[] = [];
  for (let at = 0; at < conditions.length; at++) {
    const condition = conditions[at];
    const next = conditions[at + 1];
    const interval = condition.op === ">" && next?.op === "<=" && next.attribute === condition.attribute;
    phrases.push(
      interval ? `${condition.value} < ${conditionText(conditions[++at])}` : conditionText(condition),
    );
  }
  return phrases;
}

/** What stands between IF and THEN. */
export function premiseText(conditions: readonly Condition[]): string {
  return conditionPhrases(conditions).join(" AND ") || "anything";
}

export function ruleText(rule: Pick<Rule, "conditions" | "decision">): string {
  return `IF ${premiseText(rule.conditions)} THEN ${rule.decision}`;
}
