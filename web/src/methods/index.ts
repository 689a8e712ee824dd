/** The list of methods. Every menu, comparison and export of the page follows it. */

import type { Method, MethodSettings, Study } from "roughcut";
import type { Doc } from "../document/document";
import type { MethodDescriptor } from "./descriptor";
import { dominance } from "./dominance";
import { average, choquet, owa, sugeno, topsis } from "./nearestCase";
import { aq, cn2, lem2, levelSearch, strength } from "./votingRules";

export const methods: Record<Method, MethodDescriptor> = {
  choquet,
  sugeno,
  average,
  owa,
  topsis,
  dominance,
  strength,
  levelSearch,
  lem2,
  cn2,
  aq,
};

/** The methods that suit a table, in the order in which the page lists them. */
export function methodsFor(study: Study): Method[] {
  return (Object.keys(methods) as Method[]).filter((method) => methods[method].suits?.(study) ?? true);
}

/** The options for `classify` and `evaluate` that describe a method as the user has set it. */
export function settingsFor(doc: Doc, method: Method): MethodSettings {
  return { ...methods[method].settings(doc), method };
}

export function isRanking(method: Method): boolean {
  return methods[method].tab === "ranking";
}

export function usesMeasure(method: Method): boolean {
  return method === "choquet" || method === "sugeno";
}
