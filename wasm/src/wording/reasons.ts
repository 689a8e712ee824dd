/** The sentences that say why a search stopped and what decided a case. Each is made from a result's facts alone. */

import type { Answer, Evidence } from "../api/deciding";
import type { SearchStep, Shortfall } from "../api/rules";
import type { ColumnDetail } from "../api/table";
import { agree, formatList, formatNumber, formatPercent, plural } from "./format";
import { ruleSentence } from "./rules";

type RowId = (row: number) => string;
/** What a sentence needs of the table, to name its rows and to word its conditions. */
type Names = { rowId: RowId; columns: readonly ColumnDetail[] };
type AnswerFacts = Omit<Answer, "reason">;

export function shortfallMessage(
  { concept, reason, rows }: Omit<Shortfall, "message">,
  rowId: RowId,
): string {
  const twins = formatList(rows.toSorted((a, b) => a - b).map(rowId));
  const causes: Record<Shortfall["reason"], string> = {
    conflict: `has no rule: rows ${twins} look the same but disagree`,
    support: "has no rule: none was found that reaches the minimum support and accuracy",
    coverage: "has too few rules: they cover less than the minimum coverage",
    gain: "has no rule: each was dropped for adding too few rows",
    length: "has no rule: none would earn its place in the list",
    fixed: "lies below the cut that was asked for",
  };
  return `${concept} ${causes[reason]}.`;
}

export function stepMessage({
  concept,
  outcome,
  axiom,
  children,
  withoutRule,
}: Omit<SearchStep, "message">): string {
  const subject = (names: string[], one: string, many: string) =>
    `${formatList(names)} ${agree(names.length, one, many)}`;
  const lacking = withoutRule.map((shortfall) => shortfall.concept);
  const having = children.filter((child) => !lacking.includes(child));
  if (axiom === null) return `Stop at ${concept}: nothing is more specific.`;
  if (axiom === 1) return `Go down from ${concept}: ${subject(children, "has", "each have")} a rule.`;
  if (outcome === "split")
    return `Go down from ${concept} to ${formatList(having)}; ${subject(lacking, "stays", "stay")} with it.`;
  if (withoutRule[0].reason === "fixed") return `Stop at ${concept}, as was asked.`;
  const rules = withoutRule.some(({ reason }) => reason === "coverage") ? "enough rules" : "a rule";
  if (axiom === 2) return `Stop at ${concept}: no child has ${rules}.`;
  return `Stop at ${concept}: ${subject(having, "has", "have")} ${rules}, but ${subject(lacking, "does", "do")} not.`;
}

/** One piece of evidence, as a clause that starts in lower case. */
function evidenceClause(
  { decision, score, row, rule, attribute }: Evidence,
  { rowId, columns }: Names,
): string {
  if (row !== undefined)
    return `row ${rowId(row)} ranks best for ${decision}, with a score of ${formatNumber(score)}`;
  if (!rule) return `${attribute} gives ${formatNumber(score)} of the score`;
  const { length } = rule.conditions;
  const met = score < 1 ? ` (${Math.round(score * length)} of ${plural(length, "condition")} met)` : "";
  return ruleSentence(rule, columns) + met;
}

/** Why the answer is not the method's own. */
function overruledSentences({ decision, overruled }: AnswerFacts): string[] {
  return overruled.map((given, at) => {
    const next = overruled[at + 1]?.decision ?? decision;
    const share = formatPercent(given.confidence);
    if (given.by === "costs")
      return `The method gives ${given.decision}, at ${share}, but ${next} has the least expected cost.`;
    const outcome = next === "ANY" ? "ask a person" : `the answer is ${next}`;
    return `At ${share}, ${given.decision} is not sure enough, so ${outcome}.`;
  });
}

/** What the method went by, where the evidence does not say it. */
function basisSentence({ by, score = 0, decision, overruled }: AnswerFacts): string {
  const own = overruled[0]?.decision ?? decision;
  const sentences: Partial<Record<Answer["by"], string>> = {
    fallback: "No rule of the cut matches, so broader ones are used.",
    partial: "No rule matches in full, so those that come closest vote.",
    majority: "No rule matches even in part, so the commonest decision is used, or of equals the first.",
    score: `A score of ${formatNumber(score)} lies within the borders of ${own}.`,
  };
  return sentences[by] ?? "";
}

function tieSentence({ tied, tieBreak }: AnswerFacts): string {
  if (tied.length === 0) return "";
  const winner = tieBreak === "commonest" ? "the commonest of them" : "the first of those with the most rows";
  return `The vote is tied between ${formatList(tied)}, so ${winner} wins it.`;
}

const capitalised = (clause: string): string => clause.replace(/^./, (letter) => letter.toUpperCase());

/** The bounds, how the points settle what they leave open, and the rule behind each. */
function boundsSentences(
  answer: AnswerFacts,
  { atLeast, atMost, clash }: Required<Answer>["bounds"],
  { columns }: Names,
): string[] {
  const own = answer.overruled[0]?.decision ?? answer.decision;
  const points = `a score of ${formatNumber(answer.score ?? 0)} gives ${own}`;
  const rules = [">=", "<="].flatMap(
    (side) => [...answer.for, ...answer.against].find(({ rule }) => rule?.relation === side)?.rule ?? [],
  );
  if (rules.length === 0) return [`No rule matches, and ${points}.`];
  const opening = clash
    ? `The rules clash: at least ${atLeast}, but at most ${atMost}.`
    : `At least ${atLeast}, at most ${atMost}.`;
  return [
    opening,
    atLeast === atMost ? "" : `Between these, ${points}.`,
    ...rules.map((rule) => `${capitalised(ruleSentence(rule, columns))}.`),
  ];
}

function evidenceSentences(answer: AnswerFacts, names: Names): (string | undefined)[] {
  const [pro, con] = [answer.for, answer.against].map(([first]) => first && evidenceClause(first, names));
  // A column's name keeps its case.
  const opening = answer.for[0]?.attribute ? pro : pro && capitalised(pro);
  return [basisSentence(answer), tieSentence(answer), pro && `${opening}.`, con && `Against it: ${con}.`];
}

export function answerReason(answer: AnswerFacts, names: Names): string {
  return [
    ...overruledSentences(answer),
    ...(answer.bounds ? boundsSentences(answer, answer.bounds, names) : evidenceSentences(answer, names)),
  ]
    .filter(Boolean)
    .join(" ");
}
