/** Opening a table, and the study that comes of it: the public calls, each mapped to jobs in the workers. */

import * as v from "valibot";
import { checkKeys, count, parse, pick } from "./api/options";
import type { CallOptions, Study } from "./api/study";
import type { OpenOptions } from "./api/table";
import { tableOptionsSchema } from "./api/table-schema";
import type { CodedTable, Coding } from "./coding/coded";
import { rowId } from "./coding/row-id";
import { Caller, splitOptions } from "./pool/caller";
import { closeStudy, type PooledStudy, parallelism, run } from "./pool/pool";
import { classify, evaluate, levelSearch, rules, suggestThresholds } from "./pool/spread";
import { checkData } from "./read/data";

/** A table of more cells than this stays in one worker unless asked, as each copy costs memory. */
const SHARED_CELLS = 10_000_000;

export const OPEN_OPTIONS = [
  ...Object.keys(tableOptionsSchema.entries),
  ...["table", "columns", "fileName", "reading", "workers", "signal"],
];

let lastId = 0;

function checkSource(table: unknown): void {
  const isSheet = typeof table === "object" && table !== null && "columns" in table && "rowCount" in table;
  if (!isSheet) checkData(table);
}

function isLarge(table: CodedTable): boolean {
  return table.decisions.length * table.conditions.length > SHARED_CELLS;
}

/** Reads a table and makes it ready for analysis. */
export async function openTable(options: OpenOptions): Promise<Omit<Study, "report">> {
  checkSource(options?.table);
  checkKeys(options, OPEN_OPTIONS);
  const { workers, signal, ...source } = options;
  const allowed = Math.min(
    pick({ workers: v.optional(count(1), parallelism) }, options).workers,
    parallelism,
  );
  const pooled: PooledStudy = { id: ++lastId, copies: 1 };
  const { table, facts } = (await run("open", [source], { signal }, pooled).catch((error) => {
    closeStudy(pooled);
    throw error;
  })) as Coding;
  const alone = workers === 1 || (workers === undefined && isLarge(table));
  pooled.table = table;
  pooled.copies = alone ? 1 : allowed + 1;
  const caller = new Caller(pooled, alone ? 1 : allowed);
  const { ids } = table;

  /** Hands `use` a call's own settings apart from its signal and progress listener. */
  async function split<T extends CallOptions, R>(
    given: T | undefined,
    use: (settings: Omit<T, keyof CallOptions>, control: CallOptions) => Promise<R>,
  ): Promise<R> {
    return use(...splitOptions(given));
  }

  /** For a call that has no settings of its own. */
  function plain<R>(given: CallOptions | undefined, use: (control: CallOptions) => Promise<R>): Promise<R> {
    return split(given, (settings, control) => {
      parse({}, settings);
      return use(control);
    });
  }

  return {
    ...facts,
    rowId: (row) => rowId({ ids }, row),
    dependency: (names, o) => split(o, (s, c) => caller.call("dependency", [names, s], c)),
    associations: (o) => plain(o, (c) => caller.call("associations", [], c)),
    measure: (names, o) => split(o, (s, c) => caller.call("measure", [names, s], c)),
    blocks: (names, o) => split(o, (s, c) => caller.call("blocks", [names, s], c)),
    approximations: (names, o) => split(o, (s, c) => caller.call("approximations", [names, s], c)),
    discernibility: (names, o) => split(o, (s, c) => caller.call("discernibility", [names, s], c)),
    reducts: (o) => split(o, (s, c) => caller.call("reducts", [s], c)),
    reduct: (o) => split(o, (s, c) => caller.call("reduct", [s], c)),
    importance: (o) => split(o, (s, c) => caller.call("importance", [s], c)),
    dominance: (o) => split(o, (s, c) => caller.call("dominance", [s], c)),
    unionRows: (union, o) => split(o, (s, c) => caller.call("unionRows", [union, s], c)),
    dominanceReducts: (o) => split(o, (s, c) => caller.call("dominanceReducts", [s], c)),
    contradictions: (o) => split(o, (s, c) => caller.call("contradictions", [s], c)),
    cones: (row, o) => split(o, (s, c) => caller.call("cones", [row, s], c)),
    columnValues: (name, o) => plain(o, (c) => caller.call("columnValues", [name], c)),
    proposeDirections: (o) => plain(o, (c) => caller.call("proposeDirections", [], c)),
    suggestTree: (o) => plain(o, (c) => caller.call("suggestTree", [], c)),
    rank: (newCase, o) => split(o, (s, c) => caller.call("rank", [newCase, s], c)),
    explainScore: (newCase, row, o) => split(o, (s, c) => caller.call("explainScore", [newCase, row, s], c)),
    criteria: (o) => split(o, (s, c) => caller.call("criteria", [s], c)),
    fitCapacity: (o) => split(o, (s, c) => caller.call("fitCapacity", [s], c)),
    acceptability: (o) => split(o, (s, c) => caller.call("acceptability", [s], c)),
    gradeScore: (o) => plain(o, (c) => caller.call("gradeScore", [], c)),
    rankAlternatives: (capacity, o) => split(o, (s, c) => caller.call("rankAlternatives", [capacity, s], c)),
    rules: (o) => split(o, (s, c) => rules(caller, s, c)),
    levelSearch: (o) => split(o, (s, c) => levelSearch(caller, s, c)),
    compareLevels: (o) => split(o, (s, c) => caller.call("compareLevels", [s], c)),
    valueReducts: (row, o) => split(o, (s, c) => caller.call("valueReducts", [row, s], c)),
    matchingRows: (conditions, o) => plain(o, (c) => caller.call("matchingRows", [conditions], c)),
    firstMatches: (list, o) => plain(o, (c) => caller.call("firstMatches", [list], c)),
    testList: (o) => split(o, (s, c) => caller.call("testList", [s], c)),
    cuts: (name, o) => plain(o, (c) => caller.call("cuts", [name], c)),
    classify: (cases, o) => split(o, (s, c) => classify(caller, cases ?? facts.newCases, s, c)),
    rollUp: (decisions, o) => plain(o, (c) => caller.call("rollUp", [decisions], c)),
    smallestChange: (newCase, o) => split(o, (s, c) => caller.call("smallestChange", [newCase, s], c)),
    rowsToCheck: (o) => split(o, (s, c) => caller.call("rowsToCheck", [s], c)),
    exportModel: (o) => split(o, (s, c) => caller.call("exportModel", [s, facts.columns], c)),
    evaluate: (o) => split(o, (s, c) => evaluate(caller, s, c)),
    compare: (evaluations, o) => plain(o, (c) => caller.call("compare", [evaluations], c)),
    suggestThresholds: (o) => split(o, (s, c) => suggestThresholds(caller, s, c)),
    close: () => closeStudy(pooled),
  };
}
