/** A study's report: two pages that stand alone. */

import { policyEntries } from "../api/deciding";
import { hasTree, isOrdered } from "../api/facts";
import { type Method, ruleSettingEntries } from "../api/methods";
import { only } from "../api/options";
import { aggregates, rankingEntries } from "../api/ranking";
import type { ReportSettings } from "../api/report";
import type { CallOptions, Study } from "../api/study";
import type { Note } from "../api/table";
import { votingMethods } from "../api/voting";
import type { StudyReport } from "../export/sections";
import { ruleMethodOf } from "../findings/rules";
import { type Project, ranksRows } from "../project/project";
import { alternativesDrafts } from "./alternatives";
import { decidingDrafts } from "./deciding";
import { fitted } from "./draft";
import { tableSection } from "./table";

/** A report makes about this many calls. The progress of each fills an equal part of the whole. */
const STEPS = 5;

/** The method that the page shows first: the ranking if there is a case to rank, and else the rules. */
export function usualMethod(
  study: Study,
  project: Project,
): Pick<ReportSettings, "learner"> & { method: Method } {
  const { decideBy, rules, ranking, about } = project;
  const asksRules = about?.tab === "rules" || Object.values(rules).some((value) => value !== undefined);
  const hasCase = project.case !== undefined || (study.newCases.length > 0 && !isOrdered(study));
  const method =
    decideBy ?? (hasCase && !asksRules ? (ranking.aggregate ?? "choquet") : ruleMethodOf(rules, study));
  const voting = votingMethods.find((name) => name === method);
  return voting && !decideBy && hasTree(study) ? { method: "levelSearch", learner: voting } : { method };
}

/** The project as it is when these settings decide, so that a report that carries it opens on what it describes. */
export function withReported(project: Project, { method, learner, ...given }: ReportSettings): Project {
  if (ranksRows(project)) return project;
  const aggregate = aggregates.find((name) => name === method);
  const next = { ...project, ...only(policyEntries, given), decideBy: method };
  if (aggregate)
    return { ...next, ranking: { ...project.ranking, ...only(rankingEntries, given), aggregate } };
  if (method === "score") return next;
  const ruleMethod = method === "levelSearch" ? (learner ?? "strength") : (method as typeof learner);
  return { ...next, rules: { ...project.rules, ...only(ruleSettingEntries, given), method: ruleMethod } };
}

/**
 * The sections of the report on a study that is open on the project's table. The project gives the title, the new
 * cases, what was guessed and how rows are scored. `notes` are those of reading its file.
 */
export async function studyReport(
  study: Study,
  project: Project,
  {
    signal,
    onProgress,
    notes = [],
    ...settings
  }: ReportSettings & CallOptions & { method: Method; notes?: Note[] },
): Promise<StudyReport> {
  let [started, done] = [0, 0];
  function step(): CallOptions {
    const before = started++;
    return {
      signal,
      onProgress(share) {
        done = Math.max(done, Math.min(0.99, (before + share) / STEPS));
        onProgress?.(done);
      },
    };
  }
  const scoresRows = ranksRows(project);
  const [finding, ...rest] = await (scoresRows
    ? alternativesDrafts(study, project, step)
    : decidingDrafts(study, project, settings, step));
  onProgress?.(1);
  return {
    title: project.title,
    sections: fitted([finding, tableSection(study, project, notes, scoresRows), ...rest]),
  };
}
