/** The jobs that decide many cases. */

import type { Method as CoreMethod } from "#core";
import type { Answer, MethodSettings, Tally } from "../api/deciding";
import { RoughcutError } from "../api/error";
import { aggregates } from "../api/ranking";
import { ruleMethods } from "../api/rules";
import type { Case, TableSource } from "../api/table";
import { codeCases } from "../coding";
import type { CodedCases } from "../coding/coded";
import { readSheet } from "../read";
import { choiceOption } from "./checks";
import { publicRules } from "./conditions";
import { coreRankSettings } from "./ranking-settings";
import { answerReason } from "./reasons";
import { coreLevel, coreRuleSettings, coreSearchSettings } from "./rule-settings";
import { adopt, type Learned } from "./rules";
import type { Session } from "./session";

/** With `inFolds`, Shapley weights are left for each training fold to find. */
export function coreMethod(session: Session, options: MethodSettings, inFolds = false): CoreMethod {
  const method = choiceOption("method", options.method, [...aggregates, ...ruleMethods, "levelSearch"]);
  const aggregate = aggregates.find((name) => name === method);
  const searches = method === "levelSearch";
  const learner = searches ? options.learner : ruleMethods.find((name) => name === method);
  const shapleyWeights = inFolds && options.weights === "shapley";
  const weights = shapleyWeights ? undefined : options.weights;
  return {
    kind: aggregate ? "ranking" : searches ? "levels" : "rules",
    ranking: coreRankSettings(session, aggregate ? { ...options, aggregate, weights } : {}),
    rules: coreRuleSettings(session, aggregate ? {} : { ...options, method: learner, weights }),
    search: coreSearchSettings(options),
    level: coreLevel(options),
    shapleyWeights,
    suggest: searches && Boolean(options.tune),
  };
}

async function readCases(session: Session, cases: Case[] | TableSource): Promise<CodedCases> {
  if (typeof cases === "string" || cases instanceof Uint8Array) {
    return codeCases(session.table, (await readSheet(cases, { reading: { header: true } })).sheet);
  }
  if (Array.isArray(cases) || Array.isArray(cases?.columns)) return codeCases(session.table, cases);
  throw new RoughcutError(
    "bad-option",
    "Give the cases as a list of objects, or as a table's text or bytes.",
  );
}

function classify(session: Session, cases: CodedCases, options: MethodSettings, learned?: Learned): Answer[] {
  adopt(session, learned);
  const result = session.core.classify(session.handle, coreMethod(session, options), cases);
  const rules = publicRules(session, result.rules);
  return result.answers.map(({ decision, tied, basis, source, score }) => {
    const answer = {
      decision: session.conceptName(decision),
      tied: session.conceptNames(tied),
      by: basis,
      ...(basis === "rows" ? { row: source, score } : basis !== "majority" && { rule: rules[source] }),
    };
    return { ...answer, reason: answerReason(answer, basis === "rows" ? session.rowId(source) : "") };
  });
}

function rollUp(session: Session, decisions: string[]): Tally[] {
  if (!Array.isArray(decisions))
    throw new RoughcutError("bad-option", "Give the decisions as a list of names.");
  const nodes = new Map(Array.from(new Set(decisions), (name) => [name, session.conceptIndex(name)]));
  return session.core
    .rollUp(
      session.handle,
      decisions.map((name) => nodes.get(name) ?? 0),
    )
    .map(({ node, ...tally }) => ({ concept: session.conceptName(node), ...tally }));
}

export const decidingJobs = { readCases, classify, rollUp };
