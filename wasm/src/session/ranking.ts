/** The jobs behind the ranking and its explanation. */

import { parse } from "../api/options";
import type { RankedCase, Ranking, RankOptions, ScoreExplanation } from "../api/ranking";
import { caseEntries } from "../api/ranking";
import type { Case } from "../api/table";
import { codeCases } from "../coding";
import { LEFT_OUT, UNSEEN } from "../coding/coded";
import { coreRowLeftOut } from "./deciding";
import { measureJobs } from "./measure";
import { coreRanking, publicTuning } from "./ranking-settings";
import type { Session } from "./session";

function rank(session: Session, newCase: Case, options: RankOptions): Ranking {
  const { table } = session;
  const { top, without } = parse(caseEntries, options);
  const { ranking, tunings } = session.core.rank(
    session.handle,
    codeCases(table, [newCase]),
    coreRanking(session, options),
    top,
    coreRowLeftOut(session, without),
  );
  const { verdict, standings, open } = ranking;
  const cases = Array.from(
    standings.rows,
    (row, at): RankedCase => ({
      row,
      id: session.rowId(row),
      score: standings.scores[at],
      decision: session.conceptName(table.decisions[row]),
      meanDegree: standings.meanDegrees[at],
      place: standings.places[at],
      count: table.counts[row] - Number(row === without),
    }),
  );
  const votes = Array.from(ranking.voted, (concept, at) => {
    const best = verdict.evidence.find(({ decision }) => decision === concept);
    return {
      decision: session.conceptName(concept),
      count: ranking.voteCounts[at],
      weight: ranking.voteWeights[at],
      ...(best && { best: { row: best.source, id: session.rowId(best.source), score: best.score } }),
    };
  });
  return {
    decision: session.conceptName(verdict.decision),
    tied: session.conceptNames(verdict.tied),
    cases,
    votes,
    ...(open.length > 1 && {
      shared: { concept: session.conceptName(ranking.shared), open: session.conceptNames(open) },
    }),
    ...(tunings.length > 0 && { tuning: publicTuning(tunings[0]) }),
  };
}

/** A case's cell as the table spells it, or else as it was given. */
function cellText(session: Session, newCase: Case, attribute: number, code: number): string {
  if (code !== UNSEEN) return session.valueText(attribute, code);
  const fills = ([name, cell]: [string, string | number]) =>
    codeCases(session.table, [{ [name]: cell }]).codes[attribute] === UNSEEN;
  const name = session.attributeName(attribute);
  return String(
    Object.hasOwn(newCase, name) ? newCase[name] : Object.entries(newCase).find(fills)?.[1],
  ).trim();
}

function explainScore(session: Session, newCase: Case, row: number, options: RankOptions): ScoreExplanation {
  const { without } = parse(caseEntries, options);
  const coded = codeCases(session.table, [newCase]);
  const settings = coreRanking(session, options);
  const result = session.core.explainScore(
    session.handle,
    coded,
    settings,
    session.checkRow(row),
    coreRowLeftOut(session, without),
  );
  const steps = Array.from(result.attributes, (attribute, at) => ({
    attribute: session.attributeName(attribute),
    rowValue: session.valueText(attribute, result.codes[at]),
    ...(coded.codes[attribute] !== LEFT_OUT && {
      caseValue: cellText(session, newCase, attribute, coded.codes[attribute]),
    }),
    distance: result.distances[at],
    ...(!Number.isNaN(result.scales[at]) && {
      positions: [result.casePositions[at], result.rowPositions[at]] as [number, number],
      scale: result.scales[at],
    }),
    degree: result.degrees[at],
    measure: result.measures[at],
    term: result.terms[at],
  }));
  return { score: result.score, steps };
}

export const rankingJobs = { ...measureJobs, rank, explainScore };
