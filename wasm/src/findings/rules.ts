/** A method's rules, and what is said of them. */

import type { Grading } from "../api/dominance";
import { conditionsOf, decisionName, hasTree, isOrdered } from "../api/facts";
import { isFixedList, listEntries, type TakenRows } from "../api/list";
import type { RuleMethod, RuleSettings } from "../api/methods";
import type { LevelSearch } from "../api/rules";
import type { CallOptions, Study } from "../api/study";
import { agree, formatList, formatNumber, formatPercent, plural } from "../wording/format";

/**
 * The method whose rules are shown. Unless one was chosen, it is the short list; but it is the monotone one on an
 * ordered table, and the paper's on a textbook table and where a setting is given that the list does not have.
 */
export function ruleMethodOf({ method, ...given }: RuleSettings, study: Study): RuleMethod {
  if (method && (method !== "dominance" || isOrdered(study))) return method;
  if (given.ruleList || given.maxRules) return "list";
  if (isOrdered(study)) return "dominance";
  const foreign = Object.entries(given).some(
    ([name, value]) => value !== undefined && !(name in listEntries) && name !== "siblings",
  );
  return study.textbook || foreign ? "strength" : "list";
}

/** A method's rules, with the search that led to them if it ran one. */
export interface Found extends LevelSearch {
  method: RuleMethod;
  settings: RuleSettings;
  /** For a list, the rows that each rule decides. */
  taken: TakenRows[];
}

export async function findRules(
  study: Study,
  settings: RuleSettings & { method: RuleMethod },
  call: CallOptions,
  searches = settings.method !== "dominance",
): Promise<Found> {
  const set = await study[searches ? "levelSearch" : "rules"]({ ...settings, ...call });
  const taken = set.decides === "firstMatch" ? await study.firstMatches(set.rules, call) : [];
  return { cut: [], steps: [], fallback: [], ...set, method: settings.method, settings, taken };
}

/** Past this many letters, the headline counts things instead of naming them. */
const NAMED_LETTERS = 24;

function listHeadline({ rules, covered, settings }: Found, study: Study): string {
  const count = plural(rules.length, "rule");
  if (isFixedList(settings))
    return `Your ${count} ${agree(rules.length, "is", "are")} right on ${formatPercent(covered)} of the rows.`;
  if (rules.length === 1) {
    const why = settings.maxRules === 1 ? "With one rule" : "No condition earns a rule";
    return `${why}: the answer is always ${rules[0].decision}.`;
  }
  const used = [...new Set(rules.flatMap(({ conditions }) => conditions.map(({ attribute }) => attribute)))];
  const all = conditionsOf(study).length;
  const named = used.length <= 3 && formatList(used).length <= NAMED_LETTERS;
  const columns = named
    ? formatList(used)
    : `${used.length < all ? `${used.length} of` : "all"} ${plural(all, "column")}`;
  return `${count} decide “${decisionName(study)}” from ${columns}.`;
}

export function rulesHeadline(found: Found, study: Study): string {
  if (found.method === "list") return listHeadline(found, study);
  const { rules, fallback, covered } = found;
  if (rules.length === 0) return "No rule holds with these settings.";
  if (found.grading)
    return `${plural(rules.length, "rule")} ${agree(rules.length, "grades", "grade")} ${decisionName(study)}, and a better case never gets less.`;
  const concepts = [...new Set(rules.map(({ decision }) => decision))];
  const names = formatList(concepts);
  const decided =
    concepts.length <= 3 && names.length <= NAMED_LETTERS
      ? names
      : plural(concepts.length, hasTree(study) ? "concept" : "decision");
  const share = formatPercent(covered);
  const rows = share === "100%" ? "every row" : `${share} of the rows`;
  const more = fallback.length > 0 ? `and ${plural(fallback.length, "fallback")}` : `for ${decided}`;
  const verb = rules.length + fallback.length === 1 ? "covers" : "cover";
  return `${plural(rules.length, "rule")} ${more} ${verb} ${rows}.`;
}

/** Why a list's cross-validated accuracy is not out of sample, if it is not. */
export function listCaveat(settings: Pick<RuleSettings, "ruleList" | "relearn">): string | undefined {
  if (isFixedList(settings))
    return "This is not out of sample: the list was edited with these rows in view, and may do worse on new ones.";
  if (settings.ruleList?.some(({ pinned }) => pinned))
    return "This is only partly out of sample, as the pinned rules were chosen with all rows in view.";
}

export const INEXACT_RULES =
  "The search reached its work limit. These rules are valid, but stronger ones may exist.";

/** How "at least" and "at most" rules come to one grade. */
export function gradingText({ grades, borders }: Grading): string {
  // A grade whose border is that of the next one is never the scored grade.
  const steps = borders.flatMap((border, at) =>
    border === borders[at + 1] ? [] : `${formatNumber(border)} for ${grades[at + 1]}`,
  );
  return `The rules that match a case bound its grade. If more than one grade is left, or the rules clash, their points settle it: add those of the “at least” rules, and subtract those of the “at most” rules. The sum must reach ${formatList(steps, "and", Infinity)}.`;
}
