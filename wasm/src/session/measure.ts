/** The jobs behind the ranking's measure, and how much each condition matters to it. */

import * as v from "valibot";
import type { Importance } from "../api/attributes";
import { count, parse } from "../api/options";
import { type MeasureFacts, type RankSettings, rankEntries } from "../api/ranking";
import { coreRanking } from "./ranking-settings";
import type { Session } from "./session";

/** Unless `tune` is asked for, this is the paper's μ on any table. */
function measure(session: Session, names: string[], options: RankSettings): number {
  const { tune = false } = parse(rankEntries, options);
  const settings = coreRanking(session, { ...options, tune });
  return session.core.measure(session.handle, session.attributeIndices(names), settings);
}

function importance(session: Session, options: RankSettings & { seed?: number }): Importance & MeasureFacts {
  const { seed } = parse({ ...rankEntries, seed: v.optional(count(0), 1) }, options);
  const settings = coreRanking(session, options);
  const { importance: result, kind, additive } = session.core.importance(session.handle, settings, seed);
  const names = session.table.conditions.map((condition) => condition.name);
  const byName = (values: ArrayLike<number>) =>
    Object.fromEntries(names.map((name, at) => [name, values[at]]));
  return {
    measure: settings.aggregate === "choquet" || settings.aggregate === "sugeno" ? kind : "weights",
    additive,
    shapley: byName(result.shapley),
    exact: result.exact,
    error: byName(result.errors),
    interactions: result.interactions.map(({ first, second, value, error }) => ({
      attributes: [names[first], names[second]],
      value,
      error,
    })),
    subsets: Array.from(result.measures, (measure, bits) => ({
      attributes: names.filter((_, at) => (bits >> at) & 1),
      measure,
      mobius: result.mobius[bits],
    })),
  };
}

export const measureJobs = { measure, importance };
