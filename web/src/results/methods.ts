import type { Aggregate, Method, MethodSettings } from "roughcut";
import type { Doc } from "../state";

export const aggregateLabels: Record<Aggregate, string> = {
  choquet: "Choquet integral",
  sugeno: "Sugeno integral",
  average: "Weighted average",
  owa: "OWA",
  topsis: "TOPSIS",
};

export const methodLabels: Record<Method, string> = {
  ...aggregateLabels,
  strength: "Strongest rules",
  levelSearch: "Level search",
  lem2: "LEM2",
  cn2: "CN2",
  aq: "AQ",
};

export const methods = Object.keys(methodLabels) as Method[];

export function isRanking(method: Method): method is Aggregate {
  return Object.hasOwn(aggregateLabels, method);
}

/** A method with the settings that the Ranking tab or the Rules tab gives it. */
export function settingsFor(
  { ranking, rules }: Pick<Doc, "ranking" | "rules">,
  method: Method,
): MethodSettings {
  const { aggregate: _, ...rankSettings } = ranking;
  if (isRanking(method)) return { ...rankSettings, method };
  return method === "levelSearch" ? { ...rules, method, learner: rules.method } : { ...rules, method };
}

export function usesMeasure(method: Method): boolean {
  return method === "choquet" || method === "sugeno";
}
