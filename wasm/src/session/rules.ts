/** The jobs behind rules and the level search. */

import type { ConceptRules, RuleSettings as CoreRules, Shortfall as CoreShortfall, Step } from "#core";
import { RoughcutError } from "../api/error";
import type {
  Condition,
  CutsPreview,
  LevelSearch,
  LevelSummary,
  RuleSet,
  RuleSettings,
  SearchSettings,
  SearchStep,
  Shortfall,
  ValueReducts,
} from "../api/rules";
import { countOption } from "./checks";
import { literalOf, publicRules } from "./conditions";
import { shortfallMessage, stepMessage } from "./reasons";
import { coreLevel, coreRuleSettings, coreSearchSettings } from "./rule-settings";
import type { Session } from "./session";

const VALUE_REDUCTS_LISTED = 50;

/** What other workers have learned under the same settings. */
export interface Learned {
  settings: CoreRules;
  concepts: [node: number, rules: ConceptRules][];
}

export function adopt({ core, handle }: Session, learned?: Learned): void {
  if (!learned) return;
  for (const [node, rules] of learned.concepts) core.adoptConcept(handle, learned.settings, node, rules);
}

function publicShortfall(session: Session, { node, reason, rows }: CoreShortfall): Shortfall {
  const concept = session.conceptName(node);
  const sorted = Array.from(rows).sort((a, b) => a - b);
  const ids = sorted.map((row) => session.rowId(row));
  return { concept, reason, rows: Array.from(rows), message: shortfallMessage(concept, reason, ids) };
}

function publicStep(session: Session, step: Step): SearchStep {
  const facts = {
    concept: session.conceptName(step.node),
    depth: step.depth,
    outcome: step.outcome,
    axiom: (step.axiom || null) as SearchStep["axiom"],
    children: session.conceptNames(step.children),
    withoutRule: step.withoutRule.map((shortfall) => publicShortfall(session, shortfall)),
  };
  return { ...facts, message: stepMessage(facts) };
}

/** The concepts whose rules a call will want, so that several workers can learn them side by side. */
function planRules(
  session: Session,
  options: SearchSettings & { level?: number },
  searches: boolean,
): { settings: CoreRules; nodes: number[] } {
  const settings = coreRuleSettings(session, options);
  const search = coreSearchSettings(options);
  const nodes = session.core.conceptsToLearn(session.handle, settings, search, searches, coreLevel(options));
  return { settings, nodes: Array.from(nodes) };
}

function learnConcept(session: Session, settings: CoreRules, node: number): ConceptRules {
  return session.core.learnConcept(session.handle, settings, node);
}

function rules(session: Session, options: RuleSettings & { level?: number }, learned?: Learned): RuleSet {
  adopt(session, learned);
  const { sieve } = coreSearchSettings(options);
  const set = session.core.rules(
    session.handle,
    coreRuleSettings(session, options),
    sieve,
    coreLevel(options),
  );
  return {
    rules: publicRules(session, set.rules),
    exact: set.exact,
    covered: set.covered,
    withoutRule: set.withoutRule.map((shortfall) => publicShortfall(session, shortfall)),
  };
}

function levelSearch(session: Session, options: SearchSettings, learned?: Learned): LevelSearch {
  adopt(session, learned);
  const settings = coreRuleSettings(session, options);
  const set = session.core.levelSearch(session.handle, settings, coreSearchSettings(options));
  return {
    cut: session.conceptNames(set.concepts),
    rules: publicRules(session, set.rules),
    fallback: publicRules(session, set.fallback),
    steps: set.steps.map((step) => publicStep(session, step)),
    withoutRule: set.withoutRule.map((shortfall) => publicShortfall(session, shortfall)),
    exact: set.exact,
    covered: set.covered,
  };
}

function compareLevels(session: Session, options: SearchSettings): LevelSummary[] {
  const settings = coreRuleSettings(session, options);
  return session.core.compareLevels(session.handle, settings, coreSearchSettings(options)).map((summary) => ({
    ...summary,
    level: summary.level || "search",
    concepts: session.conceptNames(summary.concepts),
  }));
}

function valueReducts(
  session: Session,
  row: number,
  options: RuleSettings & { concept?: string; limit?: number },
): ValueReducts {
  const decision = session.table.decisions[session.checkRow(row)];
  const found = session.core.valueReducts(
    session.handle,
    coreRuleSettings(session, { ...options, method: "strength" }),
    row,
    options.concept === undefined ? decision : session.conceptIndex(options.concept),
    countOption("limit", options.limit, VALUE_REDUCTS_LISTED),
  );
  return {
    ...found,
    rules: publicRules(session, found.rules).map((rule) => ({ ...rule, row })),
    wonBy: found.wonBy === "none" && found.rules.length > 0 ? "only" : found.wonBy,
  };
}

function matchingRows(session: Session, conditions: Condition[]): Uint32Array {
  if (!Array.isArray(conditions)) {
    throw new RoughcutError("bad-option", "Give the conditions as a list of { attribute, op, value }.");
  }
  const literals = conditions.flatMap((condition) => literalOf(session, condition) ?? []);
  if (literals.length < conditions.length) return new Uint32Array();
  return session.core.matchingRows(session.handle, literals) as Uint32Array;
}

function cuts(session: Session, name: string): CutsPreview {
  const attribute = session.attributeIndex(name);
  if (session.table.conditions[attribute].type === "nominal") {
    const message = `"${name}" has no order, so it cannot be cut. Make it numeric, or give its values an order.`;
    throw new RoughcutError("bad-option", message, { place: { column: name } });
  }
  const { thresholds, edges, concepts, counts } = session.core.previewCuts(session.handle, attribute);
  return {
    cuts: Array.from(thresholds),
    edges: Array.from(edges),
    classes: session
      .conceptNames(concepts)
      .map((decision, at) => ({ decision, counts: Array.from(counts[at]) })),
  };
}

export const ruleJobs = {
  planRules,
  learnConcept,
  rules,
  levelSearch,
  compareLevels,
  valueReducts,
  matchingRows,
  cuts,
};
