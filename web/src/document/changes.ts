/** Changes to a document that must keep several of its parts in step. Each returns a new document. */

import {
  columnNamed,
  holderOf,
  insertColumn,
  insertRows,
  relinked,
  removeColumn,
  removeRows,
  renameColumn,
  type Sheet,
  withoutDecision,
} from "roughcut";
import type { Doc } from "./document";

/** What no longer matches an edited sheet is let go: its source, and the notes that quote cells of an edited column. */
export function withSheet(doc: Doc, sheet: Sheet): Doc {
  if (sheet === doc.sheet) return doc;
  const before = new Map(doc.sheet.columns.map((column) => [column.name, column]));
  const edited = new Set(
    sheet.columns.flatMap(({ name, values, codes }) => {
      const old = before.get(name);
      return old && (old.values !== values || old.codes !== codes) ? name : [];
    }),
  );
  const notes = doc.notes?.filter(
    ({ message, columns }) =>
      !columns.some((name) => edited.has(name)) ||
      (message.match(/“[^”]*”/g) ?? []).every((text) => before.has(text.slice(1, -1))),
  );
  return { ...doc, sheet, notes, source: undefined };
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

export function withoutColumn(doc: Doc, ...columns: number[]): Doc {
  const names = columns.map((column) => doc.sheet.columns[column].name);
  const gone = new Set<string | undefined>(names);
  const rest = names.reduce(withNameShared, gone.has(holderOf(doc, "decision")) ? withoutDecision(doc) : doc);
  const sheet = columns.toSorted((a, b) => b - a).reduce(removeColumn, doc.sheet);
  return relinked(withSheet(rest, sheet), { column: (name) => (gone.has(name) ? undefined : name) });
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
