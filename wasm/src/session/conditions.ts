/** Between the core's literals and rules, and the public ones that carry the table's own words. */

import type { Rule as CoreRule, Literal } from "#core";
import { RoughcutError } from "../api/error";
import { oneOf, pick } from "../api/options";
import { type Condition, conditionOps, isThreshold, type Rule } from "../api/rules";
import { codeValue, thresholdValue, valueText } from "../coding";
import type { Session } from "./session";

const conditionEntries = { op: oneOf(conditionOps) };

function conditionOf(session: Session, { attribute, op, value, threshold, orMissing }: Literal): Condition {
  const column = session.table.conditions[attribute];
  const shown = () => (isThreshold(op) ? thresholdValue(column, threshold, value) : valueText(column, value));
  return {
    attribute: column.name,
    op,
    value: op === "in" ? column.concepts[value].name : shown(),
    ...(orMissing && { orMissing }),
  };
}

export function publicRules(session: Session, rules: CoreRule[]): Rule[] {
  return rules.map(({ conditions, relation, decision, pinned, ...figures }) => ({
    conditions: conditions.map((literal) => conditionOf(session, literal)),
    decision: session.conceptName(decision),
    ...(relation !== "=" && { relation }),
    ...figures,
    ...(pinned && { pinned }),
  }));
}

/** A value that the column lacks gets a code that no row has. Nothing is given for a concept that it lacks. */
export function literalOf(session: Session, condition: Condition): Literal | undefined {
  const attribute = session.attributeIndex(condition?.attribute);
  const column = session.table.conditions[attribute];
  const { op } = pick(conditionEntries, condition);
  const { code, number } = codeValue(column, condition.value);
  const literal = {
    attribute,
    op,
    value: code < 0 ? column.valueCount + 1 : code,
    threshold: 0,
    orMissing: condition.orMissing === true,
  };
  if (op === "in") {
    const value = column.concepts.findIndex(({ name }) => name === condition.value);
    return value < 0 ? undefined : { ...literal, value };
  }
  if (!isThreshold(op)) return literal;
  if (column.type !== "nominal" && !Number.isNaN(number)) return { ...literal, threshold: number };
  const message = `"${column.name}" cannot be compared with "${condition.value}". Use a number, or a value in the column's order.`;
  throw new RoughcutError("bad-option", message, { place: { column: column.name } });
}
