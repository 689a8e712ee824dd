/** What the conditions can tell apart, and how much each matters, as tables. */

import type {
  Approximation,
  Association,
  Block,
  Blocks,
  Discernibility,
  Importance,
  Reducts,
} from "../api/attributes";
import type { Study } from "../api/study";
import type { Report } from "../export/reports";
import { formatCount, formatSet } from "../wording/format";

/** A Möbius value below this is 0 but for rounding. */
const ROUNDING = 1e-9;

/** "yes (12), no (3)". */
export function formatDecisions({ decisions }: Block): string {
  return decisions.map(({ decision, count }) => `${decision} (${formatCount(count)})`).join(", ");
}

export function associationsReport(associations: Association[]): Report {
  const cut = associations.some(({ intervals }) => intervals);
  return {
    title: "Each condition on its own",
    columns: ["condition", "uncertainty removed", ...(cut ? ["intervals"] : [])],
    rows: associations.map(({ attribute, share, intervals = [] }) => [
      attribute,
      share,
      ...(cut ? [intervals.join("; ")] : []),
    ]),
  };
}

export function blocksReport(names: string[], { blocks }: Blocks, study: Study): Report {
  return {
    title: "Blocks",
    columns: [...names.map((name) => `${name} =`), "rows", "decisions"],
    rows: blocks.map((block) => [
      ...block.values,
      block.rows.map(study.rowId).join(", "),
      formatDecisions(block),
    ]),
  };
}

export function approximationsReport(approximations: Approximation[]): Report {
  return {
    title: "Approximations",
    columns: ["concept", "lower", "boundary", "upper", "outside", "accuracy"],
    rows: approximations.map((each) => [
      each.concept,
      each.lowerCount,
      each.boundaryCount,
      each.lowerCount + each.boundaryCount,
      each.outsideCount,
      each.accuracy,
    ]),
  };
}

export function discernibilityReport({ pairs }: Discernibility, study: Study): Report {
  const conflicts = pairs.some(({ inConflict }) => inConflict);
  return {
    title: "Discernibility",
    columns: ["row", "other row", "told apart by", ...(conflicts ? ["counts for reducts"] : [])],
    rows: pairs.map(({ rows, attributes, inConflict }) => [
      ...rows.map(study.rowId),
      attributes.join(", "),
      ...(conflicts ? [inConflict ? "no: both rows are in a conflict" : "yes"] : []),
    ]),
  };
}

export function reductsReport(found: Pick<Reducts, "reducts">): Report {
  return {
    title: "Reducts",
    columns: ["size", "reduct"],
    rows: found.reducts.map((names) => [names.length, names.join(", ")]),
    data: found,
  };
}

export function shapleyReport(importance: Importance): Report {
  const { shapley, error } = importance;
  return {
    title: "Shapley values",
    columns: ["condition", "Shapley value", "standard error"],
    rows: Object.keys(shapley)
      .sort((a, b) => shapley[b] - shapley[a])
      .map((name) => [name, shapley[name], error[name]]),
    data: importance,
  };
}

export function mobiusReport({ subsets }: Importance): Report {
  return {
    title: "Möbius values",
    columns: ["set", "μ", "Möbius value"],
    rows: subsets
      .filter(({ mobius }) => Math.abs(mobius) > ROUNDING)
      .map(({ attributes, measure, mobius }) => [formatSet(attributes), measure, mobius]),
  };
}
