/** Between the core's literals and rules, and the public ones that carry the table's own words. */

import type { Rule as CoreRule, Literal } from "#core";
import { RoughcutError } from "../api/error";
import type { Condition, Rule } from "../api/rules";
import { codeValue, thresholdValue, valueText } from "../coding";
import { choiceOption } from "./checks";
import type { Session } from "./session";

function conditionOf(session: Session, { attribute, op, value, threshold }: Literal): Condition {
  const column = session.table.conditions[attribute];
  const condition = { attribute: column.name, op };
  if (op === "in") return { ...condition, value: column.concepts[value].name };
  return {
    ...condition,
    value: op === "=" ? valueText(column, value) : thresholdValue(column, threshold, value),
  };
}

export function publicRules(session: Session, rules: CoreRule[]): Rule[] {
  const { core, handle } = session;
  const rows = core.firstRowsOf(
    handle,
    rules.map((rule) => rule.item),
  );
  const known: Condition[] = [];
  const conditionAt = (id: number): Condition => {
    known[id] ??= conditionOf(session, core.literalAt(handle, id));
    return known[id];
  };
  return rules.map(({ literals, decision, support, accuracy, coverage, strength }, at) => ({
    conditions: Array.from(literals, conditionAt),
    decision: session.conceptName(decision),
    support,
    accuracy,
    coverage,
    strength,
    row: rows[at],
  }));
}

/** Nothing for a value that the column lacks, which no row meets. */
export function literalOf(session: Session, condition: Condition): Literal | undefined {
  const attribute = session.attributeIndex(condition?.attribute);
  const column = session.table.conditions[attribute];
  const op = choiceOption("op", condition.op, ["=", "<=", ">", "in"]);
  const { code, number } = codeValue(column, condition.value);
  if (op === "<=" || op === ">") {
    if (column.type !== "nominal" && !Number.isNaN(number))
      return { attribute, op, value: 0, threshold: number };
    const message = `"${column.name}" cannot be compared with "${condition.value}". Use a number, or a value in the column's order.`;
    throw new RoughcutError("bad-option", message, { place: { column: column.name } });
  }
  const value = op === "in" ? column.concepts.findIndex(({ name }) => name === condition.value) : code;
  return value < 0 ? undefined : { attribute, op, value, threshold: 0 };
}
