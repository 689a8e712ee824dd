/** `open`, and the study that it returns: the public calls, each mapped to jobs in the workers. */

import type { CallOptions, Study } from "./api/study";
import type { OpenOptions } from "./api/table";
import type { CodedTable, Coding } from "./coding/coded";
import { rowId } from "./coding/row-id";
import { Caller, splitOptions } from "./pool/caller";
import { evict, parallelism, run, type Tenant } from "./pool/pool";
import { classify, evaluate, levelSearch, rules, suggestThresholds } from "./pool/spread";
import { checkData } from "./read/data";
import { countOption } from "./session/checks";

/** A table of more cells than this stays in one worker unless asked, as each copy costs memory. */
const SHARED_CELLS = 10_000_000;

let lastId = 0;

function checkSource(table: unknown): void {
  const isSheet = typeof table === "object" && table !== null && "columns" in table && "rowCount" in table;
  if (!isSheet) checkData(table);
}

function isLarge(table: CodedTable): boolean {
  return table.decisions.length * table.conditions.length > SHARED_CELLS;
}

/** Reads a table and makes it ready for analysis. Call `close()` on the study to free it. */
export async function open(options: OpenOptions): Promise<Study> {
  checkSource(options?.table);
  const { workers, signal, ...source } = options;
  const lanes = Math.min(countOption("workers", workers, parallelism), parallelism);
  const tenant: Tenant = { id: ++lastId, copies: 1 };
  const { table, facts } = (await run("open", [source], { signal }, tenant).catch((error) => {
    evict(tenant);
    throw error;
  })) as Coding;
  const alone = workers === 1 || (workers === undefined && isLarge(table));
  tenant.table = table;
  tenant.copies = alone ? 1 : lanes + 1;
  const caller = new Caller(tenant, alone ? 1 : lanes);
  const { ids } = table;

  /** Hands `use` a call's own settings apart from its signal and progress listener. */
  async function split<T extends CallOptions, R>(
    given: T | undefined,
    use: (settings: Omit<T, keyof CallOptions>, control: CallOptions) => Promise<R>,
  ): Promise<R> {
    return use(...splitOptions(given));
  }

  return {
    ...facts,
    rowId: (row) => rowId({ ids }, row),
    dependency: (names, o) => split(o, (_, c) => caller.call("dependency", [names], c)),
    measure: (names, o) => split(o, (s, c) => caller.call("measure", [names, s], c)),
    blocks: (names, o) => split(o, (s, c) => caller.call("blocks", [names, s], c)),
    approximations: (names, o) => split(o, (s, c) => caller.call("approximations", [names, s], c)),
    discernibility: (names, o) => split(o, (_, c) => caller.call("discernibility", [names], c)),
    reducts: (o) => split(o, (s, c) => caller.call("reducts", [s], c)),
    reduct: (o) => split(o, (s, c) => caller.call("reduct", [s], c)),
    importance: (o) => split(o, (s, c) => caller.call("importance", [s], c)),
    suggestTree: (o) => split(o, (_, c) => caller.call("suggestTree", [], c)),
    rank: (newCase, o) => split(o, (s, c) => caller.call("rank", [newCase, s], c)),
    explainScore: (newCase, row, o) => split(o, (s, c) => caller.call("explainScore", [newCase, row, s], c)),
    rankAlternatives: (capacity, o) => split(o, (s, c) => caller.call("rankAlternatives", [capacity, s], c)),
    rules: (o) => split(o, (s, c) => rules(caller, s, c)),
    levelSearch: (o) => split(o, (s, c) => levelSearch(caller, s, c)),
    compareLevels: (o) => split(o, (s, c) => caller.call("compareLevels", [s], c)),
    valueReducts: (row, o) => split(o, (s, c) => caller.call("valueReducts", [row, s], c)),
    matchingRows: (conditions, o) => split(o, (_, c) => caller.call("matchingRows", [conditions], c)),
    cuts: (name, o) => split(o, (_, c) => caller.call("cuts", [name], c)),
    classify: (cases, o) => split(o, (s, c) => classify(caller, cases ?? facts.newCases, s, c)),
    rollUp: (decisions, o) => split(o, (_, c) => caller.call("rollUp", [decisions], c)),
    evaluate: (o) => split(o, (s, c) => evaluate(caller, s, c)),
    suggestThresholds: (o) => split(o, (s, c) => suggestThresholds(caller, s, c)),
    close: () => evict(tenant),
  };
}
