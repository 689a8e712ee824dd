/** Changes to a list of rules. The last rule has no condition, and stays last. */

import {
  type ColumnDetail,
  type Condition,
  isFixedList,
  isThreshold,
  type ListedRule,
  type Rule,
  type SearchSettings,
} from "roughcut";

/** The list to show and to edit. A fixed list comes from the document, so that an edit shows before its figures do. */
export function listShown(settings: SearchSettings, found: readonly Rule[] = []): ListedRule[] {
  const written = settings.ruleList ?? [];
  if (isFixedList(settings)) {
    const end = written.findIndex(({ conditions }) => conditions.length === 0);
    const last = found.slice(-1).map(({ decision }) => ({ conditions: [], decision }));
    return end >= 0 ? written.slice(0, end + 1) : [...written, ...last];
  }
  return found.map(({ conditions, decision, pinned }) => ({ conditions, decision, pinned }));
}

/** The list with a rule at another place, or nothing if either place is not before the last rule. */
export function moved(list: readonly ListedRule[], from: number, to: number): ListedRule[] | undefined {
  if (from === to || Math.min(from, to) < 0 || Math.max(from, to) >= list.length - 1) return undefined;
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
}

export function opsFor({ type, concepts }: ColumnDetail): Condition["op"][] {
  const ops: Condition["op"][] = type === "nominal" ? ["=", "!="] : ["<=", ">", "=", "!="];
  return concepts?.length ? [...ops, "in"] : ops;
}

/** The values that a condition can name, if they are few enough to list. */
export function valuesFor(column: ColumnDetail, op: Condition["op"]): string[] {
  if (op === "in") return (column.concepts ?? []).slice(1).map(({ name }) => name);
  return column.missingCount > 0 && !isThreshold(op) ? [...column.values, "?"] : column.values;
}
