import type { Cones, Study } from "roughcut";

/** Each row's grade, counted from the worst. */
export function gradeReader(study: Study): (row: number) => number {
  const places = study.concepts.map(({ name }) => study.grades.indexOf(name));
  return (row) => places[study.rowConcepts[row]];
}

/** The rows of a row's cones that contradict it: `better` ones graded lower, and `worse` ones graded higher. */
export function contradicting(
  study: Study,
  row: number,
  cones: Cones,
): { better: number[]; worse: number[] } {
  const gradeOf = gradeReader(study);
  return {
    better: cones.dominating.filter((other) => gradeOf(other) < gradeOf(row)),
    worse: cones.dominated.filter((other) => gradeOf(other) > gradeOf(row)),
  };
}
