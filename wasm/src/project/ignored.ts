/** Columns that a study does not use often hold what is private, so they are handed on only when asked for. */

import { removeColumn } from "../sheet/edit";
import type { Sheet } from "../sheet/sheet";
import { fold, tidy } from "../sheet/words";
import { optionsOf, type Project } from "./project";
import { relinked } from "./references";

/** The sheet's own spelling of a column's name, as the engine matches it. */
export function columnNamed({ columns }: Sheet, name: string): string | undefined {
  const names = columns.map((column) => column.name);
  return names.includes(name) ? name : names.find((own) => fold(tidy(own)) === fold(tidy(name)));
}

/** The table's ignored columns, but for those that the tree is read from, and those that only the second table has. */
export function unusedColumns(project: Project): string[] {
  const { sheet, levels, secondTable } = project;
  const own = sheet.columns
    .map(({ name }) => name)
    .filter((name) => optionsOf(project, name).role === "ignore" && !levels?.includes(name));
  return [
    ...own,
    ...(secondTable?.columns.flatMap(({ name }) => (columnNamed(sheet, name) ? [] : name)) ?? []),
  ];
}

/** The project less these unused columns, in both its tables. */
export function withoutColumns<P extends Project>(project: P, names: string[]): P {
  if (names.length === 0) return project;
  const second = project.secondTable;
  const columns = second?.columns.filter(
    ({ name }) => !names.includes(columnNamed(project.sheet, name) ?? name),
  );
  const secondTable = second && columns?.length ? { ...second, columns } : undefined;
  const sheet = project.sheet.columns.reduceRight(
    (less, { name }, at) => (names.includes(name) && less.columns.length > 1 ? removeColumn(less, at) : less),
    project.sheet,
  );
  const kept = new Set(sheet.columns.map(({ name }) => name));
  return relinked(
    { ...project, sheet, secondTable },
    { column: (name) => (names.includes(name) && !kept.has(name) ? undefined : name) },
  );
}
