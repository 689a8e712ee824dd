/** What dominance says of an ordered table, as tables. */

import type { Contradictions, Dominance } from "../api/dominance";
import type { Study } from "../api/study";
import type { Report } from "../export/reports";
import { unionText } from "../wording/rules";

export function unionsReport(found: Dominance): Report {
  return {
    title: "Unions of grades",
    columns: ["union", "rows", "lower", "boundary", "upper", "accuracy"],
    rows: found.unions.map(({ size, lower, upper, ...union }) => [
      unionText(union),
      size,
      lower,
      upper - lower,
      upper,
      upper > 0 ? lower / upper : 0,
    ]),
    data: found,
  };
}

export function contradictionsReport(found: Contradictions, study: Study): Report {
  const described = (row: number) => [study.rowId(row), study.concepts[study.rowConcepts[row]].name];
  return {
    title: "Contradicting pairs",
    columns: ["row", "graded", "is at least as good as row", "which is graded"],
    rows: found.pairs.map(({ better, worse }) => [...described(better), ...described(worse)]),
    data: found,
  };
}
