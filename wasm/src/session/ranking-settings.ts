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

function refuseCapacity(message: string): never {
  throw new RoughcutError("bad-capacity", message);
}

function coreCapacity(session: Session, capacity: Capacity): CoreMeasure["capacity"] {
  const { conditions } = session.table;
  const nameOf = (attributes: number[]) => `{${session.attributeNames(attributes).join(", ")}}`;
  const seen = new Map<string, number>();
  const values = capacity.map((entry) => {
    const attributes = [...new Set(session.attributeIndices(entry.attributes))].sort((a, b) => a - b);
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

export function coreMeasureSettings(session: Session, options: MeasureOptions): CoreMeasure {
  const { measure, precision } = pick(measureEntries, options);
  if (Array.isArray(measure))
    return { kind: "typed", precision: 1, capacity: coreCapacity(session, measure) };
  return { kind: measure, precision, capacity: [] };
}

export function coreRanking(session: Session, options: object): CoreRank {
  const settings = pick(rankEntries, options);
  const weighted = settings.aggregate === "average" || settings.aggregate === "topsis";
  return {
    ...settings,
    measure: coreMeasureSettings(session, settings),
    tune: isFitted(options, { textbook: session.table.decisions.length < 30 }),
    ...(weighted ? coreWeights(session, settings.weights) : { weights: [], shapleyWeights: false }),
  };
}

/** Of the core's measures and distances, tuning picks only those that `Tuning` names. */
export function publicTuning(tuning: CoreTuning): Tuning {
  return tuning as Tuning;
}
