/** `open`, for a table or for a saved study, whose settings become the defaults of the calls. */

import type { Method, MethodSettings } from "./api/methods";
import { checkKeys } from "./api/options";
import { aggregates } from "./api/ranking";
import type { Study } from "./api/study";
import type { OpenOptions, ReadResult } from "./api/table";
import { run } from "./pool/pool";
import { withOptions } from "./project/columns";
import { guessesFor, tableOf } from "./project/guesses";
import { idOf, type Project, scoringOf } from "./project/project";
import { isProject, readProject } from "./project/read";
import { inForce } from "./project/references";
import { OPEN_OPTIONS, openTable } from "./study";
import { report } from "./study-report/call";

/** An option given as `undefined` leaves its default. What is no object is left for the call to refuse. */
function over<T>(defaults: object, given: T): T {
  if (typeof (given ?? {}) !== "object") return given;
  const set = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(set) } as T;
}

/** The ranking and the rules have settings of one name, so a method takes only those of its own kind. */
function methodDefaults(project: Project, given?: Method): MethodSettings {
  const { aggregate, ...ranking } = project.ranking;
  const method = given ?? project.decideBy ?? aggregate;
  if (method === undefined || aggregates.some((name) => name === method)) return { ...ranking, method };
  return { ...project.rules, method, ...(method === "levelSearch" && { learner: project.rules.method }) };
}

/** The calls that rank the rows by their own values. */
function scoringCalls(study: Study, project: Project): Partial<Study> {
  const { by, capacity: typed, scale, ...weights } = scoringOf(project);
  const preferences = project.preferences
    ?.map((pair) => pair.map((sheetRow) => ({ row: study.sheetRows.indexOf(sheetRow) })))
    .filter((pair) => pair.every(({ row }) => row >= 0));
  const stated = { preferences, priorities: project.priorities, scale };
  const learns = by === "preferences" && [preferences, project.priorities].some((list) => list?.length);
  return {
    criteria: (o) => study.criteria(over({ scale }, o)),
    fitCapacity: (o) => study.fitCapacity(over(stated, o)),
    acceptability: (o) => study.acceptability(over(stated, o)),
    async rankAlternatives(given, o) {
      if (by !== "preferences")
        return study.rankAlternatives(given ?? typed, over({ aggregate: by, scale, ...weights }, o));
      const fit =
        learns && !given
          ? await study.fitCapacity(over(stated, { scale: o?.scale, signal: o?.signal }))
          : undefined;
      return study.rankAlternatives(given ?? fit?.capacity, over({ scale }, o));
    },
  };
}

function withDefaults(study: Study, project: Project): Study {
  const {
    ranking,
    rules,
    minConfidence,
    costs,
    balanced,
    secondTable,
    notes = [],
    numbers = study.numbers,
  } = project;
  const deciding = (method?: Method) => ({
    ...methodDefaults(project, method),
    minConfidence,
    costs,
    balanced,
  });
  return {
    ...study,
    ...scoringCalls(study, project),
    notes: [...notes.map(({ columns: _, ...note }) => note), ...study.notes],
    numbers,
    dependency: (names, o) => study.dependency(names, over({ numbers }, o)),
    blocks: (names, o) => study.blocks(names, over({ numbers }, o)),
    approximations: (names, o) => study.approximations(names, over({ numbers }, o)),
    discernibility: (names, o) => study.discernibility(names, over({ numbers }, o)),
    reducts: (o) => study.reducts(over({ numbers }, o)),
    reduct: (o) => study.reduct(over({ numbers }, o)),
    rank: (newCase, o) => study.rank(newCase, over(ranking, o)),
    explainScore: (newCase, row, o) => study.explainScore(newCase, row, over(ranking, o)),
    measure: (names, o) => study.measure(names, over(ranking, o)),
    importance: (o) => study.importance(over(ranking, o)),
    rules: (o) => study.rules(over(rules, o)),
    levelSearch: (o) => study.levelSearch(over(rules, o)),
    compareLevels: (o) => study.compareLevels(over(rules, o)),
    valueReducts: (row, o) => study.valueReducts(row, over(rules, o)),
    suggestThresholds: (o) => study.suggestThresholds(over(rules, o)),
    testList: (o) => study.testList(over(rules, o)),
    classify: (cases, o) => study.classify(cases ?? secondTable, over(deciding(o?.method), o)),
    smallestChange: (newCase, o) => study.smallestChange(newCase, over(deciding(o?.method), o)),
    rowsToCheck: (o) => study.rowsToCheck(over(methodDefaults(project, o?.method), o)),
    exportModel: (o) => study.exportModel(over(deciding(o?.method ?? rules.method ?? "list"), o)),
    evaluate: (o) => study.evaluate(over(deciding(o?.method), o)),
  };
}

function withReport(
  opened: Omit<Study, "report">,
  stored: (signal?: AbortSignal) => Promise<Project>,
): Study {
  const study: Study = { ...opened, report: (o) => report(study, stored, o) };
  return study;
}

/** A table and its options, as a file would hold them. */
async function projectOf(options: OpenOptions, signal?: AbortSignal): Promise<Project> {
  const { table, fileName, reading, workers: _workers, signal: _signal, ...given } = options;
  const isData = typeof table === "string" || table instanceof Uint8Array;
  const { sheet } = isData
    ? ((await run("readForColumns", [table, { fileName, reading, ...given }], { signal })) as ReadResult)
    : { sheet: table };
  const title = fileName?.replace(/^.*[/\\]|\.[^.]+$/g, "") || "Study";
  const project = { ...given, id: idOf(title, sheet), title, sheet, ranking: {}, rules: {} };
  return { ...project, ...(await guessesFor(project, signal)) };
}

/** Reads a table, a `.roughcut.json` file or a report that carries its table, and makes it ready for analysis. Call `close()` on the study to free it. */
export async function open(options: OpenOptions): Promise<Study> {
  const data = options?.table;
  const isSaved =
    (typeof data === "string" || data instanceof Uint8Array) && isProject(data, options.fileName);
  if (!isSaved) return withReport(await openTable(options), (signal) => projectOf(options, signal));
  checkKeys(options, OPEN_OPTIONS);
  const { table: _table, fileName: _fileName, reading: _reading, workers, signal, ...given } = options;
  const project = withOptions(await readProject(data), over({}, given));
  const study = withReport(await openTable({ ...tableOf(project), workers, signal }), async () => project);
  return withDefaults(study, inForce(project, study));
}
