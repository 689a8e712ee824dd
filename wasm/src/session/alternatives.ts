/** The jobs that rank a table's own rows. */

import type { Aggregator } from "#core";
import {
  type Alternative,
  type AlternativesOptions,
  alternativesEntries,
  type Criteria,
  integralEntries,
  type ScaleOptions,
  scaleEntries,
  type TwoAdditiveCapacity,
} from "../api/alternatives";
import { RoughcutError } from "../api/error";
import { type Filled, MAX_COUNT, parse, pick, refuse } from "../api/options";
import type { Capacity } from "../api/ranking";
import { sum } from "../sum";
import { formatNumber, formatSet } from "../wording/format";
import { CriterionList, termSets } from "./criteria";
import { coreCapacity, refuseCapacity } from "./ranking-settings";
import type { Session } from "./session";
import { coreWeights } from "./weights";

const ALTERNATIVES_EXPLAINED = 200;
/** Masses that were printed to six decimals still make a capacity. */
const MASS_TOLERANCE = 1e-5;

function criteria(session: Session, options: ScaleOptions): Criteria {
  const { scale = "automatic" } = parse(scaleEntries, options);
  const { names, leftOut, directions } = new CriterionList(session);
  const { scaling, low, span } = session.core.commonScale(session.handle, scale);
  return {
    scale: scaling === "none" ? "none" : "range",
    low,
    high: low + span,
    directions: Object.fromEntries(names.map((name, at) => [name, directions[at]])),
    leftOut,
  };
}

/** The masses in the core's order. A single or a pair that is not listed has none. */
function massesOf(session: Session, list: CriterionList, capacity: TwoAdditiveCapacity): number[] {
  const sets = termSets(list.names.length);
  const termOf = new Map(sets.map((set, at) => [set.join(), at]));
  const masses = sets.map(() => 0);
  const terms = capacity.map(({ attributes, mobius }) => {
    const places = attributes.map((name) => list.placeOf(name)).sort((a, b) => a - b);
    const term = termOf.get(places.join());
    if (term === undefined)
      refuseCapacity(`${formatSet(attributes)} can have no mass. List singles and pairs.`);
    masses[term] += mobius;
    return term;
  });
  if (!(Math.abs(sum(masses) - 1) <= MASS_TOLERANCE))
    refuseCapacity(`The masses sum to ${formatNumber(sum(masses), 6)}, not 1. Scale them to that.`);
  capacity.forEach(({ attributes, value }, at) => {
    const worth = sum([...new Set([terms[at], ...sets[terms[at]]])].map((term) => masses[term]));
    if (Math.abs(worth - value) <= MASS_TOLERANCE) return;
    refuseCapacity(
      `${formatSet(attributes)} is worth ${formatNumber(worth, 6)} by its masses, not ${value}. To type worths, leave out every mobius.`,
    );
  });
  const gains = Array.from(session.core.leastGains(list.names.length, masses));
  const falling = list.names[gains.findIndex((gain) => gain < -MASS_TOLERANCE)];
  if (falling === undefined) return masses;
  throw new RoughcutError(
    "not-monotone",
    `The capacity is not monotone: the negative pairs of "${falling}" outweigh its own mass. Raise it, or weaken them.`,
  );
}

function integralOf(session: Session, list: CriterionList, given: unknown): Partial<Aggregator> {
  const { length } = list.names;
  if (given === undefined || given === null)
    return { masses: termSets(length).map((set) => (set.length === 1 ? 1 / length : 0)) };
  if (!Array.isArray(given)) refuseCapacity("Give the capacity as a list of { attributes, value }.");
  if (given.some((entry) => entry?.mobius !== undefined))
    return { masses: massesOf(session, list, pick(integralEntries.byMasses, { capacity: given }).capacity) };
  const { capacity } = pick(integralEntries.bySets, { capacity: given });
  return { sets: coreCapacity(session, capacity, list.names, (name) => list.placeOf(name)) };
}

function weightsOf(
  session: Session,
  list: CriterionList,
  settings: Filled<typeof alternativesEntries>,
): number[] {
  const { aggregate, orderWeights = list.names.map(() => 1) } = settings;
  if (aggregate === "owa" && orderWeights.length !== list.names.length)
    refuse("orderWeights", orderWeights, `${list.names.length} numbers, one for each criterion`);
  const own = coreWeights(session, settings.weights).weights;
  const weights = aggregate === "owa" ? orderWeights : list.attributes.map((attribute) => own[attribute]);
  if (weights.length === 0 || sum(weights) > 0) return weights;
  throw new RoughcutError("bad-option", "Every weight is 0. Make at least one above 0.");
}

function rankAlternatives(
  session: Session,
  capacity: Capacity | undefined,
  options: AlternativesOptions,
): Alternative[] {
  const settings = parse(alternativesEntries, options);
  const { aggregate, scale = "automatic" } = settings;
  const list = new CriterionList(session);
  const aggregator: Aggregator = {
    aggregation: aggregate,
    masses: [],
    sets: [],
    weights: [],
    ...(aggregate === "choquet" || aggregate === "sugeno"
      ? integralOf(session, list, capacity)
      : { weights: weightsOf(session, list, settings) }),
  };
  const ranked = session.core.rankAlternatives(session.handle, scale, aggregator, ALTERNATIVES_EXPLAINED);
  return Array.from(ranked.rows, (row, at): Alternative => {
    const [dominator, steps] = [ranked.dominators[at], ranked.steps[at]];
    return {
      row,
      id: session.rowId(row),
      score: ranked.scores[at],
      place: ranked.places[at],
      ...(dominator !== undefined && {
        dominatedBy: dominator === MAX_COUNT ? null : session.rowId(dominator),
      }),
      ...(steps && {
        steps: Array.from(steps.criteria, (criterion, step) => ({
          attribute: list.names[criterion],
          degree: steps.values[step],
          measure: steps.measures[step],
          term: steps.terms[step],
        })),
      }),
    };
  });
}

export const alternativeJobs = { criteria, rankAlternatives };
