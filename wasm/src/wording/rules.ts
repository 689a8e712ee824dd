/** Conditions and rules in words. */

import type { Union } from "../api/dominance";
import type { Condition, Rule } from "../api/rules";

type Signs = Partial<Record<Condition["op"], string>>;

export const printedSigns: Signs = { "<=": "≤", ">=": "≥", "!=": "≠" };

function signed({ attribute, op, value }: Condition, signs: Signs): string {
  return `${attribute} ${signs[op] ?? op} ${value}`;
}

export function conditionText(condition: Condition): string {
  return signed(condition, {});
}

/** One phrase for each condition, but for two thresholds on one column, which make one: `20 < age <= 35`. */
export function conditionPhrases(conditions: readonly Condition[], signs: Signs = {}): string[] {
  const phrases: string[] = [];
  for (let at = 0; at < conditions.length; at++) {
    const condition = conditions[at];
    const next = conditions[at + 1];
    const interval = condition.op === ">" && next?.op === "<=" && next.attribute === condition.attribute;
    phrases.push(
      interval ? `${condition.value} < ${signed(conditions[++at], signs)}` : signed(condition, signs),
    );
  }
  return phrases;
}

/** What stands between IF and THEN. */
export function premiseText(conditions: readonly Condition[]): string {
  return conditionPhrases(conditions).join(" AND ") || "anything";
}

type Stated = Pick<Rule, "conditions" | "decision" | "relation">;

export function unionText({ op, decision }: Union): string {
  return `${op === ">=" ? "at least" : "at most"} ${decision}`;
}

/** "high", "at least high" or "at most high". */
export function conclusionText({ relation, decision }: Omit<Stated, "conditions">): string {
  return relation ? unionText({ op: relation, decision }) : decision;
}

/** The rule as files have it. */
export function ruleText(rule: Stated): string {
  return `IF ${premiseText(rule.conditions)} THEN ${conclusionText(rule)}`;
}

/** The phrases as prose has them: `20 < age ≤ 35`. */
export function printedPhrases(conditions: readonly Condition[]): string[] {
  return conditionPhrases(conditions, printedSigns);
}

/** The rule as part of a sentence. */
export function ruleSentence(rule: Stated): string {
  const premise = printedPhrases(rule.conditions).join(" and ");
  return `if ${premise || "nothing else applies"} then ${conclusionText(rule)}`;
}
