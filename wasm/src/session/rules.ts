/** The jobs behind rules and the level search. */

import type { RuleSet as CoreRuleSet, Shortfall as CoreShortfall, Step } from "#core";
import { RoughcutError } from "../api/error";
import { type RuleSettings, ruleEntries } from "../api/methods";
import { parse } from "../api/options";
import type {
  Condition,
  CutsPreview,
  LevelSearch,
  LevelSummary,
  RuleSet,
  SearchStep,
  Shortfall,
} from "../api/rules";
import { shortfallMessage, stepMessage } from "../wording/reasons";
import { literalOf, publicRules } from "./conditions";
import { type CoreMethod, coreMethod } from "./methods";
import type { Session } from "./session";
import { adopt, type Mined } from "./voting";

function ruleMethod(session: Session, options: RuleSettings, searches: boolean): CoreMethod {
  const { method: learner } = parse(ruleEntries, options);
  return coreMethod(session, { ...options, learner, method: searches ? "levelSearch" : learner });
}

function publicShortfall(session: Session, { node, reason, rows }: CoreShortfall): Shortfall {
  const facts = { concept: session.conceptName(node), reason, rows: Array.from(rows) };
  return { ...facts, message: shortfallMessage(facts, (row) => session.rowId(row)) };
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

function publicRuleSet(
  session: Session,
  { decides, rules, exact, covered, withoutRule, concepts, bounds }: CoreRuleSet,
): RuleSet {
  return {
    decides,
    rules: publicRules(session, rules),
    exact,
    covered,
    withoutRule: withoutRule.map((shortfall) => publicShortfall(session, shortfall)),
    ...(decides === "bounds" && {
      grading: { ...bounds, grades: session.conceptNames(concepts), borders: Array.from(bounds.borders) },
    }),
  };
}

function rules(session: Session, options: RuleSettings, mined?: Mined): RuleSet {
  adopt(session, mined);
  return publicRuleSet(session, session.core.rules(session.handle, ruleMethod(session, options, false)));
}

function levelSearch(session: Session, options: RuleSettings, mined?: Mined): LevelSearch {
  adopt(session, mined);
  const set = session.core.rules(session.handle, ruleMethod(session, options, true));
  return {
    ...publicRuleSet(session, set),
    cut: session.conceptNames(set.concepts),
    fallback: publicRules(session, set.fallback),
    steps: set.steps.map((step) => publicStep(session, step)),
  };
}

function compareLevels(session: Session, options: RuleSettings): LevelSummary[] {
  const { core, handle } = session;
  const depths = Array.from({ length: core.levelCount(handle) }, (_, at) => at + 1);
  return [...depths, undefined].map((level) => {
    const summary = core.levelSummary(handle, ruleMethod(session, { ...options, level }, !level));
    return { ...summary, level: level ?? "search", concepts: session.conceptNames(summary.concepts) };
  });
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

export const ruleJobs = { rules, levelSearch, compareLevels, matchingRows, cuts };
