/** The short list's settings as the core takes them, and the jobs that only it has. */

import type { ListSettings, WrittenRule } from "#core";
import { RoughcutError } from "../api/error";
import { checkLimit } from "../api/limits";
import {
  isFixedList,
  type ListedRule,
  type ListTest,
  listEntries,
  listedRules,
  type TakenRows,
} from "../api/list";
import { type RuleSettings, ruleSettingEntries } from "../api/methods";
import { MAX_COUNT, parse, pick } from "../api/options";
import { isThreshold } from "../api/rules";
import { type FoldOptions, foldEntries } from "../api/validation";
import { levelEntries } from "../api/voting";
import { literalOf } from "./conditions";
import { foldsOf } from "./folds";
import type { Session } from "./session";
import { coreLevels } from "./voting-settings";

function writtenRule(session: Session, rule: ListedRule, place: number): WrittenRule {
  const conditions = rule.conditions.map((condition) => {
    const literal = literalOf(session, condition);
    // All values that the table lacks look alike to a model, so a rule cannot single one out.
    const { attribute, op, value } = condition;
    if (
      literal &&
      (isThreshold(op) ||
        op === "in" ||
        literal.value <= session.table.conditions[literal.attribute].valueCount)
    )
      return literal;
    const message = `Rule ${place + 1} names "${value}", which "${attribute}" does not have. Choose one of its values, or remove the condition.`;
    throw new RoughcutError("bad-option", message, { place: { column: attribute } });
  });
  return { conditions, decision: session.conceptIndex(rule.decision), pinned: rule.pinned ?? false };
}

function writtenRules(session: Session, rules: ListedRule[]): WrittenRule[] {
  checkLimit("rules", rules.length, "This list", "Remove some, or merge them.");
  return rules.map((rule, place) => writtenRule(session, rule, place));
}

/** A list runs through the level search whatever the call, unless a level is asked for. */
export function coreList(session: Session, options: object, searches: boolean): ListSettings {
  const settings = pick({ ...levelEntries, ...listEntries }, options);
  return {
    levels: coreLevels(session, settings, searches || settings.level === undefined),
    maxRules: settings.maxRules ?? MAX_COUNT,
    rules: writtenRules(session, settings.ruleList ?? []),
    relearn: settings.relearn,
  };
}

function firstMatches(session: Session, given: ListedRule[]): TakenRows[] {
  const { rules } = pick({ rules: listedRules }, { rules: given });
  return session.core.firstMatches(session.handle, writtenRules(session, rules)) as TakenRows[];
}

function testList(session: Session, options: RuleSettings & FoldOptions): ListTest {
  const settings = parse({ ...ruleSettingEntries, ...foldEntries }, options);
  if (isFixedList(settings)) {
    const message =
      "A ruleList is not learned, so no row is unseen to it. Set relearn, or use evaluate with a test table.";
    throw new RoughcutError("bad-option", message);
  }
  return session.core.testList(
    session.handle,
    coreList(session, settings, false),
    foldsOf(session, settings),
  );
}

export const listJobs = { firstMatches, testList };
