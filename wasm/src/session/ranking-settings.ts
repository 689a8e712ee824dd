/** Puts the options of the measure and the ranking as the core takes them. */

import type { MeasureSettings as CoreMeasure, RankSettings as CoreRank, Tuning as CoreTuning } from "#core";
import { RoughcutError } from "../api/error";
import { pick, refuse } from "../api/options";
import {
  type Capacity,
  isFitted,
  type MeasureOptions,
  measureEntries,
  rankEntries,
  type Tuning,
} from "../api/ranking";
import type { Session } from "./session";
import { coreWeights } from "./weights";

export function refuseCapacity(message: string): never {
  throw new RoughcutError("bad-capacity", message);
}

/** A capacity of the named conditions, each of which has its place among them. */
export function coreCapacity(
  session: Session,
  capacity: Capacity,
  conditions: string[],
  placeOf: (name: string) => number,
): CoreMeasure["capacity"] {
  const nameOf = (attributes: number[]) => `{${attributes.map((at) => conditions[at]).join(", ")}}`;
  const seen = new Map<string, number>();
  const values = capacity.map((entry) => {
    const attributes = [...new Set(entry.attributes.map(placeOf))].sort((a, b) => a - b);
    const name = nameOf(attributes);
    const { value } = entry;
    if (!(value >= 0 && value <= 1)) refuse(`The measure of ${name}`, value, "a number from 0 to 1");
    if (attributes.length === 0 && value !== 0) {
      refuseCapacity(`The empty set is worth 0, not ${value}. Leave it out.`);
    }
    if (attributes.length === conditions.length && value !== 1) {
      refuseCapacity(`All conditions together are worth 1, not ${value}. Scale the values to that.`);
    }
    const earlier = seen.get(attributes.join()) ?? value;
    if (earlier !== value) refuseCapacity(`${name} is given both ${earlier} and ${value}. Keep one of them.`);
    seen.set(attributes.join(), value);
    return { attributes, value };
  });
  const [smaller, larger] = Array.from(
    session.core.capacityViolation(conditions.length, values),
    (place) => values[place],
  );
  if (smaller) {
    throw new RoughcutError(
      "not-monotone",
      `The measure is not monotone: ${nameOf(smaller.attributes)} is worth ${smaller.value}, but ${nameOf(larger.attributes)}, which contains it, only ${larger.value}. Lower the first or raise the second.`,
    );
  }
  return values;
}

function coreMeasureSettings(session: Session, options: MeasureOptions): CoreMeasure {
  const { measure, precision } = pick(measureEntries, options);
  if (!Array.isArray(measure)) return { kind: measure, precision, capacity: [] };
  const names = session.table.conditions.map(({ name }) => name);
  const capacity = coreCapacity(session, measure, names, (name) => session.attributeIndex(name));
  return { kind: "typed", precision: 1, capacity };
}

export function coreRanking(session: Session, options: object): CoreRank {
  const settings = pick(rankEntries, options);
  const weighted = settings.aggregate === "average" || settings.aggregate === "topsis";
  return {
    ...settings,
    measure: coreMeasureSettings(session, settings),
    tune: isFitted(options, session.table),
    ...(weighted ? coreWeights(session, settings.weights) : { weights: [], shapleyWeights: false }),
  };
}

/** Of the core's measures and distances, tuning picks only those that `Tuning` names. */
export function publicTuning(tuning: CoreTuning): Tuning {
  return tuning as Tuning;
}
