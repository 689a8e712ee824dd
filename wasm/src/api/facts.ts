/** Small things that are looked up in an open study. */

import type { StudyFacts } from "./study";
import type { ColumnDetail } from "./table";

export function conditionsOf(study: StudyFacts): ColumnDetail[] {
  return study.details.filter(({ role }) => role === "condition");
}

/** Whether some concept lies between the root and a decision. */
export function hasTree(study: StudyFacts): boolean {
  return study.concepts.some(({ parents }) => parents.some((parent) => parent > 0));
}

/** An id as it reads in a sentence: "x6", but "row 6". */
export function rowName(id: string): string {
  return /^\d+$/.test(id) ? `row ${id}` : id;
}

/** The conditions that have a direction. */
export function criteriaOf(study: StudyFacts): ColumnDetail[] {
  return conditionsOf(study).filter(({ direction }) => direction);
}

/** Whether dominance applies: the decision is graded, and some condition has a direction. */
export function isOrdered(study: StudyFacts): boolean {
  return study.grades.length > 1 && criteriaOf(study).length > 0;
}

export function decisionName(study: StudyFacts): string | undefined {
  return study.columns.find(({ role }) => role === "decision")?.name;
}

/** With fewer rows than this, no accuracy is worth giving. */
const MIN_MEASURED_ROWS = 6;

export function tooFewToMeasure(study: StudyFacts): boolean {
  return study.concepts[0].count < MIN_MEASURED_ROWS;
}
