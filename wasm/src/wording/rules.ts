/** Conditions and rules in words. */

import type { Union } from "../api/dominance";
import type { Condition, Rule } from "../api/rules";
import type { ColumnDetail } from "../api/table";
import { writeNumber } from "../sheet/notation";

type Columns = readonly ColumnDetail[];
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

/** A threshold in its column's own terms: `smoker = 1` for `> 0`, `fit ≥ good` for `> fair`, `price > $500`. */
function inOwnTerms(condition: Condition, column: ColumnDetail, alone: boolean): Condition {
  const { op, value } = condition;
  const { format, range, values } = column;
  if (format && typeof value === "number") {
    const isFlag = column.valueCount === 2 && range?.[0] === 0 && range[1] === 1;
    if (format.unit) return { ...condition, value: writeNumber(value, format) };
    if (isFlag && (op === ">" || op === "<=") && value >= 0 && value < 1)
      return { ...condition, op: "=", value: Number(op === ">") };
  }
  const step = !format && alone && op === ">" ? values.indexOf(String(value)) + 1 : 0;
  if (step === 0 || step === values.length) return condition;
  return { ...condition, op: step === values.length - 1 ? "=" : ">=", value: values[step] };
}

/** The phrases as prose has them: `20 < age ≤ 35`. With the table's `columns`, thresholds are in their terms. */
export function printedPhrases(conditions: readonly Condition[], columns: Columns = []): string[] {
  const worded = conditions.map((condition) => {
    const column = columns.find(({ name }) => name === condition.attribute);
    const alone = conditions.every((other) => other === condition || other.attribute !== condition.attribute);
    return column ? inOwnTerms(condition, column, alone) : condition;
  });
  return conditionPhrases(worded, printedSigns);
}

/** The rule as part of a sentence. */
export function ruleSentence(rule: Stated, columns?: Columns): string {
  const premise = printedPhrases(rule.conditions, columns).join(" and ");
  return `if ${premise || "nothing else applies"} then ${conclusionText(rule)}`;
}
