/** The section that lists the rules. */

import type { Rule } from "../api/rules";
import type { ColumnDetail } from "../api/table";
import { type Found, gradingText, INEXACT_RULES } from "../findings/rules";
import { formatCount, formatList, formatNumber, formatPercent } from "../wording/format";
import { conclusionText, printedPhrases } from "../wording/rules";
import { type Draft, type Listing, paragraph } from "./draft";

const MAX_RULES = 30;

type Premise = (rule: Rule, bare: string) => string;

function orderedList({ rules, taken }: Found, premise: Premise): Draft["parts"] {
  const rowsFrom = (first: number) => taken.slice(first).reduce((total, { count }) => total + count, 0);
  return [
    "Read from the top: the first rule that matches a case decides it. “Rows” counts those that a rule decides in this table, and “Right” is the share of them that it gets right.",
    {
      header: ["No.", "If", "Then", "Rows", "Right"],
      figures: 2,
      lines: rules.map((rule, at) => ({
        cells: [
          `${at + 1}`,
          premise(rule, at > 0 ? "otherwise" : "always"),
          rule.decision,
          formatCount(taken[at].count),
          formatPercent(rule.support / taken[at].count),
        ],
      })),
      most: MAX_RULES,
      of: "rules",
      rest: (shown) =>
        `The later ones decide ${formatPercent(rowsFrom(shown) / rowsFrom(0))} of the rows, so this part cannot be used alone. An export of the rules holds them all.`,
    },
  ];
}

function ruleSet({ rules, fallback, grading }: Found, premise: Premise): Draft["parts"] {
  const lines = Object.entries({ "": rules, " (fallback)": fallback }).flatMap(([mark, some]) => {
    const byConclusion = new Map<string, Rule[]>();
    for (const rule of some) {
      const conclusion = conclusionText(rule) + mark;
      if (!byConclusion.get(conclusion)?.push(rule)) byConclusion.set(conclusion, [rule]);
    }
    return [...byConclusion].flatMap(([conclusion, group]): Listing["lines"] =>
      group
        .sort((a, b) => b.support - a.support)
        .map((rule, place) => ({
          cells: [
            premise(rule, "anything"),
            conclusion,
            formatCount(rule.support),
            formatPercent(rule.accuracy),
            ...(grading ? [formatNumber(rule.strength)] : []),
          ],
          rank: place - rule.coverage / 2,
        })),
    );
  });
  return [
    paragraph(
      grading ? gradingText(grading) : "The rules that match a case vote on it.",
      fallback.length > 0 && "A fallback rule gives a broader answer where no other matches.",
      "“Support” counts the rows that bear a rule out, and “Right” is their share of the rows that it matches in this table.",
    ),
    {
      header: ["If", "Then", "Support", "Right", ...(grading ? ["Points"] : [])],
      figures: grading ? 3 : 2,
      lines,
      most: MAX_RULES,
      of: "rules",
      rest: () =>
        "They are the best supported for each conclusion, and may decide otherwise than the whole set. An export of the rules holds them all.",
    },
  ];
}

export function rulesSection(found: Found, columns: readonly ColumnDetail[]): Draft {
  const premise: Premise = ({ conditions }, bare) =>
    printedPhrases(conditions, columns).join(" and ") || bare;
  const lacking = found.withoutRule.map(({ concept }) => concept);
  const namesMissing = found.rules.some(({ conditions }) => conditions.some(({ value }) => value === "?"));
  const warning = paragraph(
    namesMissing && "In a rule, ? stands for a missing cell.",
    !found.exact && INEXACT_RULES,
    lacking.length > 0 && `No rule concludes ${formatList(lacking, "or")}.`,
  );
  return {
    heading: "The rules",
    parts: [
      ...(found.decides === "firstMatch" ? orderedList(found, premise) : ruleSet(found, premise)),
      warning,
    ],
  };
}
