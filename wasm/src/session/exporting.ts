/** The job that writes a model as code. */

import type { Policy as CorePolicy, Rule as CoreRule, RuleSet as CoreRuleSet } from "#core";
import { RoughcutError } from "../api/error";
import { type ExportSettings, exportEntries } from "../api/explaining";
import { ruleMethods } from "../api/methods";
import { parse } from "../api/options";
import type { Column } from "../api/table";
import { notExportable, writeCode } from "../export/code";
import type { BoundsProgram, Clause, ListProgram, VoteProgram } from "../export/code/program";
import { formatPercent } from "../wording/format";
import { CellTests } from "./cell-tests";
import { corePolicy } from "./deciding";
import { coreMethod } from "./methods";
import type { Session } from "./session";

const HOW_IT_DECIDES = {
  firstMatch: "The first rule that matches decides.",
  bounds: "The rules that match bound the grade, and their points place it within those bounds.",
  vote: "The rules that match vote. If none does, the fallback rules vote, and then those that come nearest.",
};

type ClauseOf = (rule: CoreRule) => Clause;

function listProgram(rules: Clause[], answers: string[]): ListProgram {
  return {
    decides: "firstMatch",
    rules: rules.slice(0, -1).map((rule, place) => ({ ...rule, decision: answers[place] })),
    otherwise: answers[rules.length - 1],
  };
}

function boundsProgram(session: Session, set: CoreRuleSet, clauseOf: ClauseOf): BoundsProgram {
  const grades = session.conceptNames(set.concepts);
  const rules = set.rules.map((rule) => {
    const { tests, decision } = clauseOf(rule);
    const grade = grades.indexOf(decision);
    return rule.relation === ">="
      ? { tests, atLeast: grade, atMost: grades.length - 1, points: rule.strength }
      : { tests, atLeast: 0, atMost: grade, points: -rule.strength };
  });
  return { decides: "bounds", grades, rules, borders: Array.from(set.bounds.borders) };
}

function voteProgram(session: Session, set: CoreRuleSet, clauseOf: ClauseOf): VoteProgram {
  const { core, handle, table } = session;
  const { concepts } = table;
  const voting = (rules: CoreRule[]) =>
    Array.from(core.ruleVotes(rules), (vote: number, at) => ({ ...clauseOf(rules[at]), vote }));
  const nodes = [...new Set([...set.rules, ...set.fallback].map(({ decision }) => decision))];
  nodes.sort((a, b) => concepts[b].count - concepts[a].count || a - b);
  const isBelow = (node: number, top: number): boolean =>
    concepts[node].parents.some((parent) => parent === top || isBelow(parent, top));
  return {
    decides: "vote",
    rules: voting(set.rules),
    fallback: voting(set.fallback),
    decisions: nodes.map((top) => [
      concepts[top].name,
      session.conceptNames(nodes.filter((node) => isBelow(node, top))),
    ]),
    otherwise: session.conceptName(core.commonest(handle)),
  };
}

function policyNotes({ costs, balanced, minConfidence }: CorePolicy): string[] {
  const notes = costs.length > 0 || balanced ? ["Each rule gives the decision of least expected cost."] : [];
  const unsure = `A rule that is less than ${formatPercent(minConfidence)} sure gives a broader decision. ANY means: ask a person.`;
  return minConfidence > 0 ? [...notes, unsure] : notes;
}

/** A formula finds its cells by their places among `columns`. */
function exportModel(session: Session, options: ExportSettings, columns: Column[]): string {
  const { core, handle } = session;
  const { method: name, format } = parse(exportEntries, options);
  if (name !== "levelSearch" && !ruleMethods.some((other) => other === name))
    throw notExportable(`The method "${name}" has no rules to export`);
  const method = coreMethod(session, { ...options, method: name });
  const policy = corePolicy(session, options);
  const set = core.rules(handle, method);
  if (set.decides !== "firstMatch" && policyNotes(policy).length > 0) {
    throw new RoughcutError(
      "not-exportable",
      "Only the short list can be exported with costs or a least confidence. Export these rules without them, or use the short list.",
    );
  }
  const tests = new CellTests(session, columns);
  const clauseOf: ClauseOf = ({ conditions, decision }) => ({
    tests: conditions.map((literal) => tests.of(literal)),
    decision: session.conceptName(decision),
  });
  const model =
    set.decides === "firstMatch"
      ? listProgram(set.rules.map(clauseOf), session.conceptNames(core.listAnswers(handle, method, policy)))
      : (set.decides === "bounds" ? boundsProgram : voteProgram)(session, set, clauseOf);
  const notes = [
    "Written by Roughcut.",
    HOW_IT_DECIDES[set.decides],
    ...policyNotes(policy),
    "Give every column below. A cell that is null, empty or ? is missing.",
  ];
  return writeCode({ ...model, inputs: tests.inputs, notes }, format);
}

export const exportJobs = { exportModel };
