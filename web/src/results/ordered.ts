import type { ColumnDetail, Study } from "roughcut";
import { conditionsOf } from "./facts";

/** The conditions that have a direction. */
export function criteriaOf(study: Study): ColumnDetail[] {
  return conditionsOf(study).filter(({ direction }) => direction);
}

/** Whether dominance applies: the decision is graded, and some condition has a direction. */
export function isOrdered(study: Study): boolean {
  return study.grades.length > 1 && criteriaOf(study).length > 0;
}
