/** The report on a table whose rows are ranked by their own values. */

import { rowName } from "../api/facts";
import type { CallOptions, Study } from "../api/study";
import {
  alternativesHeadline,
  conflictText,
  firmnessText,
  scaleText,
  scoreFormat,
  statementText,
} from "../findings/alternatives";
import { evenCapacity } from "../findings/capacity";
import { orderWeightsOf, preferenceOptions, type Scored, scoreRows } from "../findings/scoring";
import { type Project, scoringOf } from "../project/project";
import { formatCount, formatList, formatNumber, formatPercent } from "../wording/format";
import { type Draft, paragraph, withBars } from "./draft";
import { IMPORTANCE, sharesSection } from "./importance";
import { described, methodsSection } from "./methods";

const MAX_PLACES = 25;
const CRITERIA: [string, string] = ["Criterion", "criteria"];

function sharesOf(weights: [string, number][]): Record<string, number> {
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return Object.fromEntries(weights.map(([name, weight]) => [name, weight / total]));
}

function importanceOf({ by, criteria, learned }: Scored, study: Study, project: Project): Draft {
  const scoring = scoringOf(project);
  const names = Object.keys(criteria.directions);
  if (learned) {
    const { fit, met } = learned;
    if (met.length === 0)
      return {
        heading: IMPORTANCE,
        parts: ["No preference is in force, so every criterion counts equally."],
      };
    const said = formatList(met.map((statement) => `“${statementText(study, statement)}”`));
    return sharesSection(
      `Each criterion's share, or Shapley value, follows from what was stated: ${said}.`,
      fit.shapley,
      CRITERIA,
      fit.interactions,
    );
  }
  if (by === "owa") {
    const weights = sharesOf(orderWeightsOf(scoring, criteria).map((weight, at) => [`${at}`, weight]));
    return {
      heading: IMPORTANCE,
      parts: [
        `No criterion has a weight of its own. From a row's best value to its worst, the weights are ${formatList(
          Object.values(weights).map((share) => formatPercent(share)),
          "and",
          12,
        )}.`,
      ],
    };
  }
  if (by === "average" || by === "topsis") {
    const given = new Map(Object.entries(scoring.weights ?? {}));
    const weights = study.columns
      .filter(({ name }) => names.includes(name))
      .map(({ name, weight }): [string, number] => [name, given.get(name) ?? weight]);
    return sharesSection("Each criterion's share of the weights that were set.", sharesOf(weights), CRITERIA);
  }
  const sets = (scoring.capacity ?? evenCapacity(names)).filter(({ attributes }) =>
    attributes.every((name) => names.includes(name)),
  );
  const lines = sets.map(({ attributes, value }) => ({
    cells: [formatList(attributes), formatNumber(value)],
    bar: value,
  }));
  return {
    heading: IMPORTANCE,
    parts: [
      "The worth of each set of criteria was typed in. All together are worth 1.",
      { header: ["Criteria", "Worth"], figures: 1, lines, most: 15, of: "sets" },
    ],
  };
}

/** The finding, and the sections that follow the one on the table. */
export async function alternativesDrafts(
  study: Study,
  project: Project,
  step: () => CallOptions,
): Promise<[Draft, ...Draft[]]> {
  const { by, scale } = scoringOf(project);
  const scored = await scoreRows(study, project, by, step());
  const { alternatives, criteria, learned } = scored;
  const acceptability =
    learned && (await study.acceptability({ ...preferenceOptions(study, learned.met), scale, ...step() }));
  const format = scoreFormat(criteria);
  const runnerUp = alternatives.find(({ place }) => place > 1);
  const firsts = new Map(acceptability?.alternatives.map(({ row, shares }) => [row, shares[0]]));
  const shown = alternatives.slice(0, MAX_PLACES);
  const beaten = shown.some(({ dominatedBy }) => dominatedBy);
  const lines = shown.map(({ place, row, id, score, dominatedBy }) => ({
    cells: [
      `${place}`,
      rowName(id),
      ...(beaten ? [rowName(dominatedBy ?? "")] : []),
      ...(learned ? [formatPercent(firsts.get(row) ?? 0)] : []),
      format(score),
    ],
    strong: place === 1,
    bar: score - Math.min(0, criteria.low),
  }));
  const [method, ...papers] = described[learned?.met.length === 0 ? "equal" : by];
  return [
    {
      heading: "The finding",
      parts: [
        { lead: alternativesHeadline(scored) },
        paragraph(
          runnerUp && `Next is ${rowName(runnerUp.id)}, with ${format(runnerUp.score)}.`,
          acceptability && firmnessText(acceptability, scored),
        ),
      ],
    },
    {
      heading: "The ranking",
      parts: [
        paragraph(
          by !== "topsis" && scaleText(criteria),
          criteria.leftOut.length > 0 && `Left out, for having no order: ${formatList(criteria.leftOut)}.`,
          beaten && "A row is outdone by one that is at least as good on every criterion, and better on one.",
          learned && "“Comes first” is the share of the ways to weigh the criteria under which a row wins.",
        ),
        {
          header: [
            "Place",
            "Alternative",
            ...(beaten ? ["Outdone by"] : []),
            ...(learned ? ["Comes first"] : []),
            "Score",
          ],
          figures: learned ? 2 : 1,
          lines: withBars(lines),
          most: MAX_PLACES,
          total: alternatives.length,
          of: "alternatives",
        },
        paragraph(...(learned?.conflicts.slice(0, 3).map((conflict) => conflictText(study, conflict)) ?? [])),
      ],
    },
    importanceOf(scored, study, project),
    methodsSection(
      paragraph(
        `The rows were scored by ${method}.`,
        acceptability &&
          `The shares of first places come from ${formatCount(acceptability.samples)} 2-additive capacities, drawn evenly from those that fit, with a fixed seed.`,
        "No past decisions take part, so there is no accuracy to measure: the ranking is as sound as the weighing of its criteria.",
      ),
      { scale: criteria.scale, margin: learned?.met.length ? learned.fit.margin : undefined },
      papers,
    ),
  ];
}
