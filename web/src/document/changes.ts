/** Changes to a document that must keep several of its parts in step. Each returns a new document. */

import {
  type Column,
  type ColumnOptions,
  insertRows,
  type Role,
  relinked,
  removeColumn,
  removeRows,
  renameColumn,
  type Sheet,
  settingsOf,
  type TableOptions,
} from "roughcut";
import type { Doc } from "./document";

export { settingsOf };

/** Merges settings by column name. A setting given as `undefined` goes back to its default. */
export function withColumns(doc: Doc, settings: Record<string, ColumnOptions>): Doc {
  const merged = Object.entries(settings).map(([name, change]) => {
    const entries = Object.entries({ ...settingsOf(doc, name), ...change });
    return [name, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  return { ...doc, columns: { ...doc.columns, ...Object.fromEntries(merged) } };
}

/** Takes a column back to what is guessed for it. Its role and its tree, which are work of their own, stay. */
export function withoutSettings(doc: Doc, name: string): Doc {
  const cleared = Object.keys(settingsOf(doc, name)).filter((key) => key !== "role" && key !== "tree");
  if (cleared.length === 0) return doc;
  return withColumns(doc, { [name]: Object.fromEntries(cleared.map((key) => [key, undefined])) });
}

export function withOptions(doc: Doc, { columns, ...rest }: TableOptions): Doc {
  return { ...(columns ? withColumns(doc, columns) : doc), ...rest };
}

/** The edited sheet no longer matches its source, so the source is let go. */
export function withSheet(doc: Doc, sheet: Sheet): Doc {
  return sheet === doc.sheet ? doc : { ...doc, sheet, source: undefined };
}

/**
 * Gives a column a role. Where only one column can have it, the one that had it, by the settings or among the
 * `known` columns of the study, gives it up. A column keeps its own tree as it becomes the decision or ceases to be.
 */
export function withRole(doc: Doc, name: string, role: Role, known: Column[] = []): Doc {
  const names = doc.sheet.columns.map((column) => column.name);
  const holder = (held: Role) =>
    names.find((other) => settingsOf(doc, other).role === held) ??
    known.find((column) => column.role === held && names.includes(column.name))?.name;
  const decision = holder("decision");
  const rival = role === "condition" || role === "ignore" ? undefined : holder(role);
  if (rival === name) return doc;

  let next = withColumns(doc, { [name]: { role } });
  if (rival !== undefined) {
    next = withColumns(next, { [rival]: { role: role === "decision" ? "condition" : "ignore" } });
  }
  if (decision !== undefined && (role === "decision" || name === decision)) {
    next = withColumns(next, { [decision]: { tree: doc.tree, bins: undefined } });
    next = { ...next, tree: undefined, levels: undefined };
  }
  if (role !== "decision") return next;
  return {
    ...withColumns(next, { [name]: { tree: undefined } }),
    tree: settingsOf(doc, name).tree ?? next.tree,
  };
}

/** A typed capacity is kept when another measure takes its place. */
export function withRanking(doc: Doc, settings: Doc["ranking"]): Doc {
  const ranking = { ...doc.ranking, ...settings };
  const { measure } = doc.ranking;
  if (Array.isArray(ranking.measure)) return { ...doc, ranking, typedMeasure: undefined };
  return { ...doc, ranking, typedMeasure: Array.isArray(measure) ? measure : doc.typedMeasure };
}

export function withColumnRenamed(doc: Doc, column: number, name: string): Doc {
  const sheet = renameColumn(doc.sheet, column, name);
  const [from, to] = [doc.sheet, sheet].map(({ columns }) => columns[column].name);
  return relinked(withSheet(doc, sheet), { column: (old) => (old === from ? to : old) });
}

export function withoutColumn(doc: Doc, column: number): Doc {
  const { name } = doc.sheet.columns[column];
  const next = withSheet(doc, removeColumn(doc.sheet, column));
  return relinked(next, { column: (old) => (old === name ? undefined : old) });
}

/** Drops the settings of columns that the sheet does not have. */
export function withKnownNames(doc: Doc): Doc {
  const names = new Set(doc.sheet.columns.map(({ name }) => name));
  const known = relinked(doc, { column: (name) => (names.has(name) ? name : undefined) });
  return { ...known, secondTable: doc.secondTable };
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
