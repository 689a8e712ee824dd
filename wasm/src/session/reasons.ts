/** The sentences that say why a search stopped and what decided a case. */

import type { Answer } from "../api/deciding";
import type { SearchStep, Shortfall } from "../api/rules";
import { ruleText } from "../export/text";

const NAMES_LISTED = 6;

function listed(names: string[]): string {
  const shown =
    names.length > NAMES_LISTED
      ? [...names.slice(0, NAMES_LISTED - 1), `${names.length - NAMES_LISTED + 1} more`]
      : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function shortfallMessage(concept: string, reason: Shortfall["reason"], rowIds: string[]): string {
  if (reason === "conflict")
    return `${concept} has no rule: rows ${listed(rowIds)} look the same but disagree.`;
  if (reason === "coverage")
    return `${concept} has too few rules: they cover less than the minimum coverage.`;
  return `${concept} has no rule: none reaches the minimum support and accuracy.`;
}

export function stepMessage({
  concept,
  outcome,
  axiom,
  children,
  withoutRule,
}: Omit<SearchStep, "message">): string {
  if (axiom === null) return `Stop at ${concept}: nothing is more specific.`;
  if (axiom === 1) {
    return `Go down from ${concept}: ${listed(children)} ${children.length > 1 ? "each have" : "has"} a rule.`;
  }
  const lacking = withoutRule.map((shortfall) => shortfall.concept);
  if (axiom === 2) return `Stop at ${concept}: no child has a rule.`;
  const having = children.filter((child) => !lacking.includes(child));
  if (outcome === "split") {
    return `Go down from ${concept} to ${listed(having)}; ${listed(lacking)} ${lacking.length > 1 ? "stay" : "stays"} with it.`;
  }
  return `Stop at ${concept}: ${listed(having)} ${having.length > 1 ? "have" : "has"} a rule, but ${listed(lacking)} ${lacking.length > 1 ? "do" : "does"} not.`;
}

/** `rowId` names the best row, where rows decided. */
export function answerReason({ by, rule, score = 0, tied }: Omit<Answer, "reason">, rowId: string): string {
  const text = rule ? ruleText(rule) : "";
  const reasons: Record<Answer["by"], string> = {
    rows: `Row ${rowId} ranks best for it, with a score of ${Number(score.toFixed(3))}.`,
    rules: `The rule ${text} matches.`,
    fallback: `No rule of the cut matches, so a broader one is used: ${text}.`,
    partial: `No rule matches, so the nearest partial match is used: ${text}.`,
    majority: "No rule matches even in part, so the commonest decision is used.",
  };
  if (tied.length === 0) return reasons[by];
  return `The vote is level between ${listed(tied)}, so the commonest of them is given. ${reasons[by]}`;
}
