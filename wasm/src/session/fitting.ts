/** The jobs that fit a capacity, to preferences or to grades. */

import type { Fitted, Preference } from "#core";
import {
  type Acceptability,
  type CapacityFit,
  type FitOptions,
  fitEntries,
  type GradeScore,
  type LearnedCapacity,
  type PreferenceOptions,
  preferenceEntries,
  type RowReference,
} from "../api/alternatives";
import { RoughcutError } from "../api/error";
import { checkLimit, limits } from "../api/limits";
import { type Filled, parse } from "../api/options";
import { formatList } from "../wording/format";
import { CriterionList } from "./criteria";
import { checkGrades } from "./dominance";
import type { Session } from "./session";

/** The solver leaves rounding errors below this, which are no interaction. */
const NOISE = 1e-9;

function refusePreference(message: string): never {
  throw new RoughcutError("bad-preference", message);
}

function rowOf(session: Session, reference: RowReference): number {
  if (typeof reference === "object") return session.checkRow(reference.row);
  const [row, twin] = session.table.counts
    .map((_, at) => at)
    .filter((at) => session.rowId(at) === String(reference));
  if (row === undefined) refusePreference(`There is no row "${reference}". Name rows by their ids.`);
  if (twin !== undefined) refusePreference(`Several rows are "${reference}". Name one as { row: ${row} }.`);
  return row;
}

function rankedRowOf(session: Session, reference: RowReference): number {
  const row = rowOf(session, reference);
  if (session.core.takesPart(session.handle, row)) return row;
  return refusePreference(
    `Row ${session.rowId(row)} takes no part, as its count is 0 or it has a missing cell. Leave out its preferences.`,
  );
}

function corePreferences(
  session: Session,
  list: CriterionList,
  { preferences, priorities }: Filled<typeof preferenceEntries>,
): Preference[] {
  checkLimit("criteria", list.names.length, "A capacity over this table", "Ignore some columns.");
  checkLimit(
    "preferences",
    preferences.length + priorities.length,
    "This list",
    "Leave out those that others imply.",
  );
  const of = (ofCriteria: boolean, [better, worse]: number[]) => ({ ofCriteria, better, worse });
  return [
    ...preferences.map((pair) =>
      of(
        false,
        pair.map((row) => rankedRowOf(session, row)),
      ),
    ),
    ...priorities.map((pair) =>
      of(
        true,
        pair.map((name) => list.placeOf(name)),
      ),
    ),
  ];
}

function refuseConflict(
  session: Session,
  list: CriterionList,
  stated: Preference[],
  { conflict, exact }: Fitted,
  margin?: number,
): never {
  const places = Array.from(conflict);
  const said = places.map((at) => {
    const { ofCriteria, better, worse } = stated[at];
    return `"${[better, worse].map((end) => (ofCriteria ? list.names[end] : session.rowId(end))).join(" over ")}"`;
  });
  const [by, or] = margin === undefined ? ["", ""] : [` by a margin of ${margin}`, ", or lower the margin"];
  const cure = places.length > 1 ? "Take back one of these" : "Take it back";
  const rowCount = stated.filter(({ ofCriteria }) => !ofCriteria).length;
  throw new RoughcutError(
    "conflicting-preferences",
    `No 2-additive capacity puts ${formatList(said, "and", Infinity)}${by}. ${cure}${or}.`,
    {
      conflict: {
        preferences: places.filter((at) => at < rowCount),
        priorities: places.flatMap((at) => (at < rowCount ? [] : at - rowCount)),
        exact,
      },
    },
  );
}

/** Past the limit on criteria, which only a fitted score can be, the pairs with no mass are left out. */
function learnedOf(names: string[], { terms, masses }: Pick<Fitted, "terms" | "masses">): LearnedCapacity {
  const massOf = (term: number) => (Math.abs(masses[term]) > NOISE ? masses[term] : 0);
  const capacity = names.map((name, at) => ({ attributes: [name], value: massOf(at), mobius: massOf(at) }));
  for (let i = 0, term = names.length; i < names.length; i++) {
    for (let j = i + 1; j < names.length; j++) {
      const mobius = massOf(term++);
      if (mobius !== 0 || names.length <= limits.criteria)
        capacity.push({ attributes: [names[i], names[j]], value: masses[i] + masses[j] + mobius, mobius });
    }
  }
  return {
    capacity,
    shapley: Object.fromEntries(names.map((name, at) => [name, Math.max(0, terms[at])])),
    interactions: capacity
      .filter(({ attributes, mobius }) => attributes.length > 1 && mobius !== 0)
      .map(({ attributes: [a, b], mobius }) => ({ attributes: [a, b] as [string, string], value: mobius }))
      .sort((a, b) => Math.abs(b.value) - Math.abs(a.value)),
  };
}

/** The core's fit, and what it was given. */
function solve(session: Session, settings: Filled<typeof fitEntries>) {
  const { scale = "automatic", margin } = settings;
  const list = new CriterionList(session);
  const stated = corePreferences(session, list, settings);
  const fitted = session.core.fitCapacity(session.handle, scale, stated, margin ?? NaN);
  if (fitted.conflict.length > 0) refuseConflict(session, list, stated, fitted, margin);
  return { list, stated, fitted };
}

function fitCapacity(session: Session, options: FitOptions): CapacityFit {
  const { list, fitted } = solve(session, parse(fitEntries, options));
  return {
    ...learnedOf(list.names, fitted),
    scale: fitted.scaling === "none" ? "none" : "range",
    margin: fitted.margin,
    weightedMeanFits: fitted.weightedMeanFits,
  };
}

function acceptability(session: Session, options: PreferenceOptions): Acceptability {
  const { stated, fitted } = solve(session, parse(preferenceEntries, options));
  const { samples, rows, shares } = session.core.acceptability(session.handle, fitted.scaling, stated);
  const places = shares.length / rows.length;
  const alternatives = Array.from(rows, (row, at) => ({
    row,
    id: session.rowId(row),
    shares: Array.from(shares.slice(at * places, (at + 1) * places)),
  }));
  const ahead = (a: number[], b: number[]) => a.map((share, at) => b[at] - share).find(Boolean);
  return { samples, alternatives: alternatives.sort((a, b) => ahead(a.shares, b.shares) ?? a.row - b.row) };
}

function gradeScore(session: Session): GradeScore {
  checkGrades(session);
  const model = session.core.gradeScore(session.handle);
  const names = session.table.conditions.map(({ name }) => name);
  const scales = model.scales.map(({ worst, best, missing, values }, attribute) => {
    const byText = Array.from(values, (value, code) => [session.valueText(attribute, code), value]);
    const scale = values.length > 0 ? { values: Object.fromEntries(byText) } : { worst, best };
    return [names[attribute], { ...scale, missing }];
  });
  return {
    ...learnedOf(names, model),
    scales: Object.fromEntries(scales),
    borders: session
      .conceptNames(model.grades)
      .map((grade, at) => ({ grade, above: model.borders[at - 1] ?? -Infinity })),
  };
}

export const fittingJobs = { fitCapacity, acceptability, gradeScore };
