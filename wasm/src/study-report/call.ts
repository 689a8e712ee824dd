/** `study.report`: from its options to the text of the file. */

import type { RowReference } from "../api/alternatives";
import { listEntries } from "../api/list";
import { only, parse, refuse } from "../api/options";
import { aggregates } from "../api/ranking";
import {
  type ReportOptions,
  reportedEntries,
  reportedScoringEntries,
  reportFileEntries,
} from "../api/report";
import type { CallOptions, Study } from "../api/study";
import { votingMethods } from "../api/voting";
import { writeStudyReport } from "../files";
import { splitOptions } from "../pool/caller";
import { unusedColumns, withoutColumns } from "../project/ignored";
import { type Project, ranksRows, scoringOf } from "../project/project";
import { inForce } from "../project/references";
import { writeProject } from "../project/write";
import { studyReport, usualMethod, withReported } from "./make";

/** The project with its rows scored as the options say. */
function withScoring(project: Project, study: Study, options: ReportOptions): Project {
  const { method, capacity, preferences, priorities, weights } = options;
  function sheetRow(reference: RowReference): number {
    const row =
      typeof reference === "object"
        ? reference.row
        : study.sheetRows.findIndex((_, at) => study.rowId(at) === `${reference}`);
    return study.sheetRows[row] ?? refuse("A preference", reference, "a row's id, or { row }");
  }
  if (weights === "shapley") refuse("weights", weights, "numbers of 0 or more by column name");
  const aggregate = aggregates.find((name) => name === method);
  if (method && !aggregate)
    refuse("method", method, `${aggregates.join(", ")}, as the table has no decision`);
  const old = scoringOf(project);
  const by = preferences || priorities ? "preferences" : (aggregate ?? (capacity ? "choquet" : old.by));
  const { scale = old.scale, orderWeights = old.orderWeights } = options;
  return {
    ...project,
    scoring: { by, scale, orderWeights, capacity: capacity ?? old.capacity, weights: weights ?? old.weights },
    preferences:
      preferences?.map(([better, worse]) => [sheetRow(better), sheetRow(worse)]) ?? project.preferences,
    priorities: priorities ?? project.priorities,
  };
}

/** `projectOf` gives the study as a file would hold it. Its settings are the defaults. */
export async function report(
  study: Study,
  projectOf: (signal?: AbortSignal) => Promise<Project>,
  given?: ReportOptions & CallOptions,
): Promise<string> {
  const [options, call] = splitOptions(given);
  const { format, title, withTable, withColumns } = parse(
    { ...reportedEntries, ...reportedScoringEntries, ...reportFileEntries },
    options,
  );
  const stored = await projectOf(call.signal);
  const unused = unusedColumns(stored);
  for (const name of withColumns)
    if (!unused.includes(name)) refuse("withColumns", name, "names of ignored columns");
  const asked = only(reportedEntries, options);
  const implied = { ...stored, rules: { ...stored.rules, ...only(listEntries, asked) } };
  const chosen = { ...(asked.method ? { method: asked.method } : usualMethod(study, implied)), ...asked };
  const learner = chosen.learner ?? votingMethods.find((name) => name === stored.rules.method);
  const project = {
    ...(ranksRows(stored)
      ? withScoring(stored, study, options)
      : withReported(stored, { ...chosen, learner })),
    title: title ?? stored.title,
  };
  const live = inForce(project, study);
  const { minConfidence, costs, balanced } = live;
  const { aggregate: _, ...ranking } = live.ranking;
  const own = aggregates.some((name) => name === chosen.method) ? ranking : live.rules;
  const made = await studyReport(study, live, {
    ...own,
    minConfidence,
    costs,
    balanced,
    ...chosen,
    learner,
    ...call,
  });
  const carried = withTable
    ? writeProject(
        withoutColumns(
          project,
          unused.filter((name) => !withColumns.includes(name)),
        ),
      )
    : undefined;
  return writeStudyReport(made, format, carried);
}
