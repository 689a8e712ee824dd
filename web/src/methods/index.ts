/** The list of methods. Every menu, comparison and export of the page follows it. */

import {
  type Method,
  type MethodSettings,
  type RuleMethod,
  type RuleSettings,
  ruleMethodOf,
  ruleMethods,
  type Study,
  votingMethods,
} from "roughcut";
import type { Doc } from "../document/document";
import type { MethodDescriptor } from "./descriptor";
import { dominance } from "./dominance";
import { average, choquet, owa, sugeno, topsis } from "./nearestCase";
import { score } from "./score";
import { list } from "./shortList";
import { aq, cn2, lem2, levelSearch, strength } from "./votingRules";

export type { RulesPanel } from "./descriptor";

export const methods: Record<Method, MethodDescriptor> = {
  choquet,
  sugeno,
  average,
  owa,
  topsis,
  score,
  dominance,
  list,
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

/** The options for `rules` and `levelSearch` that give the rules that the page shows. */
export function ruleSettingsOf(doc: Doc, study: Study): RuleSettings & { method: RuleMethod } {
  const method = ruleMethodOf(doc.rules, study);
  return { ...(methods[method].settings(doc) as RuleSettings), method };
}

/** Whether a method's rules decide by a vote. */
export function votes(method: RuleMethod): boolean {
  return votingMethods.some((name) => name === method);
}

/** The kinds of rules to switch between. The learners of voting rules count as one: that in use, or the paper's. */
export function ruleMethodsOffered(study: Study, inUse: RuleMethod): RuleMethod[] {
  const voting = votes(inUse) ? inUse : "strength";
  return ruleMethods.filter(
    (method) => methodsFor(study).includes(method) && (!votes(method) || method === voting),
  );
}

export function isRanking(method: Method): boolean {
  return methods[method].tab === "ranking";
}
