/** Changes to a document that must keep several of its parts in step. Each returns a new document. */

import {
  type Column,
  type ColumnOptions,
  type Role,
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
