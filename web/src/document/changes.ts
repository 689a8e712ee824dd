/** Changes to a document that must keep several of its parts in step. Each returns a new document. */

import {
  type ColumnOptions,
  insertColumn,
  insertRows,
  optionsOf,
  type Role,
  relinked,
  removeColumn,
  removeRows,
  renameColumn,
  type Sheet,
  settingsOf,
  type TableOptions,
} from "roughcut";
import { columnNamed, type Doc } from "./document";

export { settingsOf };

/** Whether a change leaves no ground for what was guessed about how the column is read. */
function outdatesGuess(doc: Doc, name: string, change: ColumnOptions): boolean {
  const { type } = optionsOf(doc, name);
  const guessedAs = settingsOf({ columns: doc.guesses }, name).role;
  if (change.role && change.role !== "ignore" && change.role !== guessedAs) return true;
  if ("type" in change) return change.type === undefined || change.type !== type;
  return type === "nominal" && (change.order !== undefined || change.direction !== undefined);
}

/** Has the columns guessed again, around what the user has set for them. */
function withoutGuesses(doc: Doc, names: string[]): Doc {
  if (names.length === 0 || !doc.guesses) return doc;
  return {
    ...doc,
    guesses: Object.fromEntries(Object.entries(doc.guesses).filter(([name]) => !names.includes(name))),
    notes: doc.notes?.filter(({ columns }) => !columns.some((name) => names.includes(name))),
  };
}

/** Drops the notes that have a fix which the user has now taken, or overruled. */
function withoutNotes(doc: Doc, settled: (fix: TableOptions) => boolean): Doc {
  const notes = doc.notes?.filter(({ fixes }) => !fixes?.some(({ options }) => settled(options)));
  return notes?.length === doc.notes?.length ? doc : { ...doc, notes };
}

function merged(doc: Doc, settings: Record<string, ColumnOptions>): Doc {
  const changes = Object.entries(settings);
  const outdated = new Set(
    changes.flatMap(([name, change]) => (outdatesGuess(doc, name, change) ? name : [])),
  );
  const columns = changes.map(([name, change]) => {
    // A column that is guessed again keeps its role.
    const role = outdated.has(name) ? optionsOf(doc, name).role : undefined;
    const entries = Object.entries({ role, ...settingsOf(doc, name), ...change });
    return [name, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  const next = withoutNotes(withoutGuesses(doc, [...outdated]), (fix) =>
    changes.some(([name, change]) => Object.keys(settingsOf(fix, name)).some((key) => key in change)),
  );
  const guesses = Object.entries(next.guesses ?? {}).map(([name, guessed]) => {
    const change = settingsOf({ columns: settings }, name);
    const isCleared = (key: string) => key in change && change[key as keyof ColumnOptions] === undefined;
    return [name, Object.fromEntries(Object.entries(guessed).filter(([key]) => !isCleared(key)))];
  });
  return {
    ...next,
    columns: { ...doc.columns, ...Object.fromEntries(columns) },
    guesses: next.guesses && Object.fromEntries(guesses),
  };
}

/** The column that has a role which only one can have. */
export function holderOf(doc: Doc, role: Role): string | undefined {
  if (role === "decision" && doc.decision !== undefined) return doc.decision ?? undefined;
  return doc.sheet.columns.find(({ name }) => optionsOf(doc, name).role === role)?.name;
}

/** The decision becomes a condition, and takes its tree along. Its level columns are guessed again. */
export function withoutDecision(doc: Doc): Doc {
  const name = holderOf(doc, "decision");
  if (name === undefined) return { ...doc, decision: null };
  const tree = doc.tree ?? settingsOf(doc, name).tree;
  const next = merged(withoutGuesses(doc, doc.levels ?? []), {
    [name]: { role: "condition", tree, bins: undefined },
  });
  return { ...next, decision: null, tree: undefined, levels: undefined };
}

/** Where only one column can have the role, the one that had it gives it up. A column keeps its own tree. */
function withRole(doc: Doc, name: string, role: Role): Doc {
  const rival = role === "condition" || role === "ignore" ? undefined : holderOf(doc, role);
  if (rival === name) return doc;
  if (role === "decision") {
    const rest = rival === undefined ? doc : withoutDecision(doc);
    const next = merged(rest, { [name]: { role, tree: undefined } });
    return { ...next, decision: undefined, tree: settingsOf(doc, name).tree ?? rest.tree };
  }
  const next = name === holderOf(doc, "decision") ? withoutDecision(doc) : doc;
  const levels = next.levels?.includes(name) ? next.levels.filter((level) => level !== name) : next.levels;
  return merged(
    { ...next, levels },
    { ...(rival !== undefined && { [rival]: { role: "ignore" } }), [name]: { role } },
  );
}

/** Merges settings by column name. A setting given as `undefined` goes back to its default, even if it was guessed. */
export function withColumns(doc: Doc, settings: Record<string, ColumnOptions>): Doc {
  const moves = ([name, { role }]: [string, ColumnOptions]) =>
    role !== undefined &&
    ((role !== "condition" && role !== "ignore") ||
      optionsOf(doc, name).role === "decision" ||
      name === doc.decision ||
      doc.levels?.includes(name));
  const moved = Object.entries(settings)
    .filter(moves)
    .reduce((next, [name, { role }]) => withRole(next, name, role as Role), doc);
  return merged(moved, settings);
}

/** A column's role and its tree are work of their own, which a reset leaves. */
function resettable(doc: Doc, name: string): string[] {
  return Object.keys(settingsOf(doc, name)).filter((key) => key !== "role" && key !== "tree");
}

export function hasSettings(doc: Doc, name: string): boolean {
  return resettable(doc, name).length > 0;
}

/** Takes columns back to what is guessed for them. */
export function withoutSettings(doc: Doc, names: string[]): Doc {
  const cleared = (name: string) =>
    Object.fromEntries([...resettable(doc, name), "type"].map((key) => [key, undefined]));
  return merged(doc, Object.fromEntries(names.map((name) => [name, cleared(name)])));
}

/** Lays options over the document, as a fix or an embedding page gives them. */
export function withOptions(doc: Doc, { columns = {}, decision, ...rest }: TableOptions): Doc {
  let next = decision === null ? withoutDecision(doc) : decision ? withRole(doc, decision, "decision") : doc;
  if (rest.levels) next = withoutGuesses(next, [...(next.levels ?? []), ...rest.levels]);
  next = withoutNotes(next, (fix) => Object.keys(rest).some((key) => key in fix));
  return { ...withColumns(next, columns), ...rest };
}

/** The edited sheet no longer matches its source, so the source is let go. */
export function withSheet(doc: Doc, sheet: Sheet): Doc {
  return sheet === doc.sheet ? doc : { ...doc, sheet, source: undefined };
}

/** An empty condition. There is nothing to guess from, so its type follows its cells until the user sets one. */
export function withNewColumn(doc: Doc, at: number): Doc {
  const sheet = insertColumn(doc.sheet, at, "");
  return {
    ...withSheet(doc, sheet),
    guesses: { ...doc.guesses, [sheet.columns[at].name]: { role: "condition" } },
  };
}

/** A typed capacity is kept when another measure takes its place. */
export function withRanking(doc: Doc, settings: Doc["ranking"]): Doc {
  const ranking = { ...doc.ranking, ...settings };
  const { measure } = doc.ranking;
  if (Array.isArray(ranking.measure)) return { ...doc, ranking, typedMeasure: undefined };
  return { ...doc, ranking, typedMeasure: Array.isArray(measure) ? measure : doc.typedMeasure };
}

/** The second table may name a column in another case. Spelt as in the table, it is a reference like any other. */
function withNameShared(doc: Doc, name: string): Doc {
  const second = doc.secondTable;
  const at = second?.columns.findIndex((column) => columnNamed(doc.sheet, column.name) === name) ?? -1;
  if (!second || at < 0 || second.columns.some((column) => column.name === name)) return doc;
  return { ...doc, secondTable: renameColumn(second, at, name) };
}

export function withColumnRenamed(doc: Doc, column: number, name: string): Doc {
  const sheet = renameColumn(doc.sheet, column, name);
  const [from, to] = [doc.sheet, sheet].map(({ columns }) => columns[column].name);
  return relinked(withSheet(withNameShared(doc, from), sheet), {
    column: (old) => (old === from ? to : old),
  });
}

export function withoutColumn(doc: Doc, column: number): Doc {
  const { name } = doc.sheet.columns[column];
  const rest = name === holderOf(doc, "decision") ? withoutDecision(doc) : doc;
  const next = withSheet(withNameShared(rest, name), removeColumn(doc.sheet, column));
  return relinked(next, { column: (old) => (old === name ? undefined : old) });
}

/** The source, read another way, is a table that has just arrived. Settings stay for the columns that it still has. */
export function withReading(doc: Doc, sheet: Sheet, source: Doc["source"]): Doc {
  const names = new Set(sheet.columns.map(({ name }) => name));
  const known = relinked(doc, {
    column: (name) => (names.has(name) ? name : undefined),
    row: () => undefined,
  });
  const { secondTable } = doc;
  return { ...known, sheet, source, secondTable, guesses: undefined, notes: undefined, levels: undefined };
}

export function withRows(doc: Doc, at: number, rows: string[][]): Doc {
  const next = withSheet(doc, insertRows(doc.sheet, at, rows));
  return relinked(next, { row: (row) => (row < at ? row : row + rows.length) });
}

export function withoutRows(doc: Doc, rows: number[]): Doc {
  return relinked(withSheet(doc, removeRows(doc.sheet, rows)), {
    row: (row) => (rows.includes(row) ? undefined : row - rows.filter((gone) => gone < row).length),
  });
}
