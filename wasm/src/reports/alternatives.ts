/** Ranked alternatives and fitted capacities, as tables. */

import type { Acceptability, Alternative, GradeScore, LearnedCapacity } from "../api/alternatives";
import type { Report } from "../export/reports";

export function alternativesReport(alternatives: Alternative[]): Report {
  return {
    title: "Ranking",
    columns: ["place", "alternative", "score", "dominated by"],
    rows: alternatives.map(({ place, id, score, dominatedBy }) => [
      place,
      id,
      score,
      dominatedBy === undefined ? "(not checked)" : (dominatedBy ?? ""),
    ]),
  };
}

export function capacityReport(learned: LearnedCapacity): Report {
  return {
    title: "Capacity",
    columns: ["criteria", "worth", "Möbius mass", "importance"],
    rows: learned.capacity.map(({ attributes, value, mobius }) => [
      attributes.join(" + "),
      value,
      mobius,
      attributes.length === 1 ? learned.shapley[attributes[0]] : "",
    ]),
    data: learned,
  };
}

export function acceptabilityReport({ alternatives }: Acceptability): Report {
  return {
    title: "Share of the fitting capacities that give each place",
    columns: ["alternative", ...alternatives[0].shares.map((_, at) => `place ${at + 1}`)],
    rows: alternatives.map(({ id, shares }) => [id, ...shares]),
  };
}

export function bordersReport({ borders }: GradeScore): Report {
  const bound = (score = Infinity) => (Number.isFinite(score) ? score : "");
  return {
    title: "Borders between the grades",
    columns: ["grade", "score above", "score up to"],
    rows: borders.map(({ grade, above }, at) => [grade, bound(above), bound(borders[at + 1]?.above)]),
  };
}
