/** The jobs for ordered tables, and the settings of the dominance rules as the core takes them. */

import * as v from "valibot";
import type { DominanceSettings } from "#core";
import type { Reducts } from "../api/attributes";
import {
  type ColumnValues,
  type Cones,
  type Contradictions,
  type Dominance,
  dominanceEntries,
  type Tolerance,
  toleranceEntries,
  type Union,
  type UnionRows,
} from "../api/dominance";
import { checkLimit } from "../api/limits";
import { count, name, names, oneOf, parse, pick, refuse } from "../api/options";
import type { ColumnOptions } from "../api/table";
import { valueText } from "../coding";
import type { Session } from "./session";
import { coreSupport } from "./voting-settings";

const REDUCTS_LISTED = 1000;
const CONTRADICTIONS_LISTED = 100;

/** A model of grades has a border between each two, and its fit takes the square of their number. */
export function checkGrades(session: Session): void {
  checkLimit("grades", session.table.grades.length, "The decision", "Group its values into fewer grades.");
}

export function coreDominance(session: Session, options: object, searches: boolean): DominanceSettings {
  if (searches) refuse("The level search's method", "dominance", "another, or call rules() for these");
  checkGrades(session);
  const { epsilon, minSupport, effort } = pick(dominanceEntries, options);
  return {
    tune: epsilon === undefined && !session.table.textbook,
    epsilon: epsilon ?? 0,
    minSupport: coreSupport(minSupport),
    effort,
  };
}

function dominance(session: Session, options: Tolerance): Dominance {
  const { quality, unions } = session.core.unions(session.handle, parse(toleranceEntries, options).epsilon);
  return {
    quality,
    unions: unions.map(({ atLeast, decision, ...sizes }) => ({
      op: atLeast ? ">=" : "<=",
      decision: session.conceptName(decision),
      ...sizes,
    })),
  };
}

function unionRows(session: Session, union: Union, options: Tolerance): UnionRows {
  const { op, decision } = pick({ op: oneOf([">=", "<="]), decision: name }, union);
  const { epsilon } = parse(toleranceEntries, options);
  const rows = session.core.unionRows(session.handle, op === ">=", session.conceptIndex(decision), epsilon);
  return { lower: Array.from(rows.lower), boundary: Array.from(rows.boundary) };
}

function dominanceReducts(
  session: Session,
  options: Tolerance & { limit?: number },
): Pick<Reducts, "core" | "reducts" | "complete"> {
  const { epsilon, limit } = parse(
    { ...toleranceEntries, limit: v.optional(count(1), REDUCTS_LISTED) },
    options,
  );
  const { core, list } = session.core.criteriaReducts(session.handle, epsilon, limit);
  return {
    core: session.attributeNames(core),
    reducts: list.reducts.map((attributes) => session.attributeNames(attributes)),
    complete: list.complete,
  };
}

function contradictions(session: Session, options: { limit?: number }): Contradictions {
  const { limit } = parse({ limit: v.optional(count(0), CONTRADICTIONS_LISTED) }, options);
  const found = session.core.contradictions(session.handle, limit);
  return { ...found, removals: found.removals.map(({ rows, pairs }) => ({ rows: Array.from(rows), pairs })) };
}

function cones(session: Session, row: number, options: { attributes?: string[] }): Cones {
  const all = session.table.conditions.map((condition) => condition.name);
  const { attributes } = parse({ attributes: v.optional(names, all) }, options);
  const found = session.core.cones(
    session.handle,
    session.checkRow(row),
    session.attributeIndices(attributes),
  );
  return { dominating: Array.from(found.dominating), dominated: Array.from(found.dominated) };
}

function columnValues(session: Session, column: string): ColumnValues {
  const condition = session.table.conditions[session.attributeIndex(column)];
  return {
    values: Array.from({ length: condition.valueCount }, (_, code) => valueText(condition, code)),
    numbers: condition.numbers.slice(),
    codes: Uint32Array.from(condition.codes),
  };
}

/** The concepts that are plain numbers, rising. */
function numberedConcepts({ table }: Session): number[] {
  const numbers = table.concepts.map((concept) => (concept.labelsRows ? Number(concept.label) : NaN));
  return [...numbers.keys()]
    .filter((at) => !Number.isNaN(numbers[at]))
    .sort((a, b) => numbers[a] - numbers[b]);
}

function proposeDirections(session: Session): Record<string, ColumnOptions> {
  const { conditions, decision, grades } = session.table;
  const ordered = grades.length > 0;
  const signs = session.core.directionSigns(session.handle, ordered ? grades : numberedConcepts(session));
  const proposed = conditions.flatMap((condition, at): [string, ColumnOptions][] => {
    if (condition.direction !== "none" || signs[at] === 0) return [];
    const direction = signs[at] > 0 ? "gain" : "cost";
    if (condition.type !== "nominal") return [[condition.name, { direction }]];
    const order = [0, 1].map((code) => valueText(condition, code));
    return [[condition.name, { type: "ordinal", order, direction }]];
  });
  if (!ordered && decision !== undefined) proposed.push([decision, { role: "decision", type: "ordinal" }]);
  return Object.fromEntries(proposed);
}

export const dominanceJobs = {
  dominance,
  unionRows,
  dominanceReducts,
  contradictions,
  cones,
  columnValues,
  proposeDirections,
};
