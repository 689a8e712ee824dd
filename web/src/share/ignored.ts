/** Columns that the study does not use often hold what is private, so they are shared only when asked for. */

import { optionsOf } from "roughcut";
import { withoutColumn } from "../document/changes";
import { columnNamed } from "../document/document";
import type { Doc, Workbench } from "../state";
import { exampleIdOf } from "./choices";

export function ignoredColumns({ doc, guessed }: Workbench): string[] {
  return exampleIdOf(doc.value) ? [] : ignoredIn(guessed.value);
}

/** A guessed table's ignored columns, but for those that the tree is read from, and those that only the second table has. */
export function ignoredIn(doc: Doc): string[] {
  const own = doc.sheet.columns
    .map(({ name }) => name)
    .filter((name) => optionsOf(doc, name).role === "ignore" && !doc.levels?.includes(name));
  const others = doc.secondTable?.columns.flatMap(({ name }) => (columnNamed(doc.sheet, name) ? [] : name));
  return [...own, ...(others ?? [])];
}

/** The document less these columns, in both its tables. */
export function withoutColumns(doc: Doc, names: string[]): Doc {
  if (names.length === 0) return doc;
  let less = doc;
  for (const name of names) {
    const at = less.sheet.columns.findIndex((column) => column.name === name);
    if (at >= 0 && less.sheet.columns.length > 1) less = withoutColumn(less, at);
  }
  const second = doc.secondTable;
  const columns = second?.columns.filter(({ name }) => !names.includes(columnNamed(doc.sheet, name) ?? name));
  return { ...less, secondTable: second && columns?.length ? { ...second, columns } : undefined };
}
