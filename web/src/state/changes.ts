/** Changes to a document that must keep several of its parts in step. Each returns a new document. */

import {
  type ColumnOptions,
  removeColumn,
  renameColumn,
  type Sheet,
  type TableOptions,
  type Weights,
} from "roughcut";
import type { Doc } from "./document";

/** What the user has set for a column. Any name is safe, `constructor` included. */
export function settingsOf(doc: Doc, name: string): ColumnOptions {
  return doc.columns && Object.hasOwn(doc.columns, name) ? doc.columns[name] : {};
}

/** Merges settings by column name. A setting given as `undefined` goes back to its default. */
export function withColumns(doc: Doc, settings: Record<string, ColumnOptions>): Doc {
  const merged = Object.entries(settings).map(([name, change]) => {
    const entries = Object.entries({ ...settingsOf(doc, name), ...change });
    return [name, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  return { ...doc, columns: { ...doc.columns, ...Object.fromEntries(merged) } };
}

export function withOptions(doc: Doc, { columns, ...rest }: TableOptions): Doc {
  return { ...(columns ? withColumns(doc, columns) : doc), ...rest };
}

/** The edited sheet no longer matches its source, so the source is let go. */
export function withSheet(doc: Doc, sheet: Sheet): Doc {
  return sheet === doc.sheet ? doc : { ...doc, sheet, source: undefined };
}

/** Makes `name` the decision in place of `old`. Each of the two keeps its own tree. */
export function withDecision(doc: Doc, name: string, old: string | undefined): Doc {
  if (name === old) return doc;
  const others = doc.sheet.columns.filter((column) => settingsOf(doc, column.name).role === "decision");
  let next = withColumns(doc, Object.fromEntries(others.map((column) => [column.name, { role: undefined }])));
  if (old !== undefined)
    next = withColumns(next, { [old]: { role: "condition", tree: doc.tree, bins: undefined } });
  next = withColumns(next, { [name]: { role: "decision", tree: undefined } });
  return old === undefined ? next : { ...next, tree: settingsOf(doc, name).tree, levels: undefined };
}

export function withColumnRenamed(doc: Doc, column: number, name: string): Doc {
  const sheet = renameColumn(doc.sheet, column, name);
  const from = doc.sheet.columns[column].name;
  return withNames(withSheet(doc, sheet), (old) => (old === from ? sheet.columns[column].name : old));
}

export function withoutColumn(doc: Doc, column: number): Doc {
  return withKnownNames(withSheet(doc, removeColumn(doc.sheet, column)));
}

/** Drops the settings of columns that the sheet does not have. */
export function withKnownNames(doc: Doc): Doc {
  const names = new Set(doc.sheet.columns.map(({ name }) => name));
  return withNames(doc, (name) => (names.has(name) ? name : undefined));
}

/** Passes every column name in the settings through `rename`, which returns nothing for a column that is gone. */
function withNames(doc: Doc, rename: (name: string) => string | undefined): Doc {
  const list = (names: string[]) => names.flatMap((name) => rename(name) ?? []);
  const record = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) => list([name]).map((to) => [to, value])),
    );
  const weights = (given?: Weights) => (typeof given === "object" ? record(given) : given);
  const capacity = (sets: NonNullable<Doc["alternatives"]>) =>
    sets
      .filter(({ attributes }) => list(attributes).length === attributes.length)
      .map((set) => ({ ...set, attributes: list(set.attributes) }));
  const { measure } = doc.ranking;

  return {
    ...doc,
    columns: doc.columns && record(doc.columns),
    levels: doc.levels && list(doc.levels),
    alternatives: doc.alternatives && capacity(doc.alternatives),
    ranking: {
      ...doc.ranking,
      weights: weights(doc.ranking.weights),
      measure: Array.isArray(measure) ? capacity(measure) : measure,
    },
    rules: { ...doc.rules, weights: weights(doc.rules.weights) },
  };
}
