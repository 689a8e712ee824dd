/** Checks the public options of the measure and the ranking, and puts them as the core takes them. */

import type { MeasureSettings as CoreMeasure, RankSettings as CoreRank, Tuning as CoreTuning } from "#core";
import { defaults } from "../api/defaults";
import { RoughcutError } from "../api/error";
import {
  aggregates,
  type Capacity,
  type MeasureOptions,
  type RankSettings,
  type Tuning,
} from "../api/ranking";
import { choiceOption, countOption, numberOption } from "./checks";
import type { Session } from "./session";
import { resolveWeights } from "./weights";

function refuseCapacity(message: string): never {
  throw new RoughcutError("bad-capacity", message);
}

function coreCapacity(session: Session, capacity: Capacity): CoreMeasure["capacity"] {
  const { conditions } = session.table;
  const nameOf = (attributes: number[]) => `{${session.attributeNames(attributes).join(", ")}}`;
  const seen = new Map<string, number>();
  const values = capacity.map((entry) => {
    const attributes = [...new Set(session.attributeIndices(entry?.attributes))].sort((a, b) => a - b);
    const name = nameOf(attributes);
    const value = numberOption(`The measure of ${name}`, entry.value ?? null, 0, 0, 1);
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
  const { measure = defaults.measure, precision = defaults.precision } = options;
  if (Array.isArray(measure))
    return { kind: "typed", precision: 1, capacity: coreCapacity(session, measure) };
  const kind = choiceOption("measure", measure, ["dependency", "information", "precision", "relevance"]);
  if (typeof precision !== "number" || !(precision > 0.5 && precision <= 1)) {
    throw new RoughcutError(
      "bad-option",
      `precision cannot be ${precision}. Use a number above 0.5, up to 1.`,
    );
  }
  return { kind, precision, capacity: [] };
}

export function coreRankSettings(session: Session, options: RankSettings): CoreRank {
  const aggregate = choiceOption("aggregate", options.aggregate ?? defaults.aggregate, aggregates);
  const weighted = aggregate === "average" || aggregate === "topsis";
  return {
    aggregate,
    measure: coreMeasureSettings(session, options),
    distances: choiceOption("distances", options.distances ?? defaults.distances, [
      "plain",
      "learned",
      "raw",
      "tree",
    ]),
    voters: countOption("voters", options.voters, defaults.voters),
    orness: numberOption("orness", options.orness, defaults.orness, 0, 1),
    tune: Boolean(options.tune),
    weights: weighted ? resolveWeights(session, options.weights) : [],
  };
}

/** Tuning never picks a typed or variable-precision measure, nor raw or tree distances. */
export function publicTuning(tuning: CoreTuning): Tuning {
  return tuning as Tuning;
}
