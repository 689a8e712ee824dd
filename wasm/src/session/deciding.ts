/** The jobs that decide many cases, and count the answers. */

import * as v from "valibot";
import type { Batch as CoreBatch, Evidence as CoreEvidence, Policy as CorePolicy, Decided } from "#core";
import {
  type Answer,
  type ClassifySettings,
  classifyEntries,
  type Evidence,
  type Policy,
  policyEntries,
  type Tally,
} from "../api/deciding";
import { RoughcutError } from "../api/error";
import { checkLimit } from "../api/limits";
import { count, MAX_COUNT, parse, pick } from "../api/options";
import type { Rule } from "../api/rules";
import type { Case, TableSource } from "../api/table";
import type { CodedCases } from "../coding/coded";
import { answerReason } from "../wording/reasons";
import { type Batch, readCases } from "./cases";
import { publicRules } from "./conditions";
import { coreMethod } from "./methods";
import type { Session } from "./session";
import { adopt, type Mined } from "./voting";

export function corePolicy(session: Session, options: Policy): CorePolicy {
  const { minConfidence, costs = [], balanced = false } = pick(policyEntries, options);
  checkLimit("costs", costs.length, "This list", "Leave out the mistakes that cost 1.");
  return {
    minConfidence,
    balanced,
    costs: costs.map(({ actual, predicted, cost }) => ({
      actual: session.conceptIndex(actual),
      predicted: session.conceptIndex(predicted),
      cost,
    })),
  };
}

/** The core's stand-in for "no row" is the greatest count. */
export function coreRowLeftOut(session: Session, without?: number): number {
  return without === undefined ? MAX_COUNT : session.checkRow(without);
}

function publicEvidence(
  session: Session,
  rules: Rule[],
  { kind, source, decision, score, vote }: CoreEvidence,
): Evidence {
  const facts = { decision: session.conceptName(decision), vote, score };
  if (kind === "row") return { ...facts, row: source };
  return kind === "rule"
    ? { ...facts, rule: rules[source] }
    : { ...facts, attribute: session.attributeName(source) };
}

function overruledIn(
  session: Session,
  { own, ownShare, cheapest, cheapestShare, given }: Decided,
): Answer["overruled"] {
  const overruled: Answer["overruled"] = [];
  if (own !== cheapest)
    overruled.push({ decision: session.conceptName(own), confidence: ownShare, by: "costs" });
  if (cheapest !== given)
    overruled.push({
      decision: session.conceptName(cheapest),
      confidence: cheapestShare,
      by: "minConfidence",
    });
  return overruled;
}

function boundsOf(grades: string[], evidence: Evidence[]): Answer["bounds"] {
  const bound = (relation: Rule["relation"]) =>
    evidence.find(({ rule }) => rule?.relation === relation)?.decision;
  const [atLeast, atMost] = [bound(">=") ?? grades[0], bound("<=") ?? grades[grades.length - 1]];
  return { atLeast, atMost, clash: grades.indexOf(atLeast) > grades.indexOf(atMost) };
}

/** Checks the options before any work is done for them. */
function planAnswers(
  session: Session,
  source: Case[] | TableSource,
  options: ClassifySettings,
): Promise<Batch> {
  parse(classifyEntries, options);
  return readCases(session, source);
}

function classify(session: Session, cases: CodedCases, options: ClassifySettings, mined?: Mined): Answer[] {
  adopt(session, mined);
  const batch = session.core.classify(
    session.handle,
    coreMethod(session, options),
    corePolicy(session, options),
    cases,
    coreRowLeftOut(session, options.without),
  );
  return publicAnswers(session, batch);
}

export function publicAnswers(session: Session, batch: CoreBatch): Answer[] {
  const rules = publicRules(session, batch.rules);
  const classes = session.conceptNames(batch.classes);
  const labels = new Set(session.table.concepts.flatMap(({ name, labelsRows }) => (labelsRows ? name : [])));
  const unlearned = [...labels].filter((name) => !classes.includes(name)).map((name) => [name, 0]);
  const grades = session.conceptNames(session.table.grades).filter((name) => classes.includes(name));
  return batch.decided.map((decided) => {
    const [pro, con] = [decided.pro, decided.con].map((side) =>
      side.map((each) => publicEvidence(session, rules, each)),
    );
    const { row, rule, score } = pro[0] ?? {};
    const answer: Omit<Answer, "reason"> = {
      decision: session.conceptName(decided.given),
      confidence: decided.confidence,
      shares: Object.fromEntries([...classes.map((name, at) => [name, decided.shares[at]]), ...unlearned]),
      tied: session.conceptNames(decided.tied),
      ...(decided.tied.length > 0 && { tieBreak: decided.commonest ? "commonest" : "first" }),
      by: decided.basis,
      overruled: overruledIn(session, decided),
      for: pro,
      against: con,
      ...(row !== undefined && { row, score }),
      ...(rule && { rule }),
      ...(decided.basis === "score" && { score: decided.score }),
      ...(decided.basis === "bounds" && { score: decided.score, bounds: boundsOf(grades, [...pro, ...con]) }),
    };
    return {
      ...answer,
      reason: answerReason(answer, {
        rowId: (at) => session.rowId(at),
        columns: session.table.details,
      }),
    };
  });
}

function rollUp(session: Session, answers: (string | { decision: string; count?: number })[]): Tally[] {
  if (!Array.isArray(answers))
    throw new RoughcutError("bad-option", "Give the decisions as a list of names, or of answers.");
  const names = answers.map((answer) => (typeof answer === "string" ? answer : answer?.decision));
  const nodes = new Map(Array.from(new Set(names), (name) => [name, session.conceptIndex(name)]));
  const given = answers.map((answer) => (typeof answer === "string" ? 1 : (answer.count ?? 1)));
  const { counts } = pick({ counts: v.array(count(0)) }, { counts: given });
  const [root, ...rest] = session.core.rollUp(
    session.handle,
    names.map((name) => nodes.get(name) ?? 0),
    counts,
  );
  return [...(root.own > 0 ? [root] : []), ...rest].map(({ node, parent, ...tally }) => ({
    concept: session.conceptName(node),
    ...(node > 0 && { parent: session.conceptName(parent) }),
    ...tally,
  }));
}

export const decidingJobs = { planAnswers, classify, rollUp };
