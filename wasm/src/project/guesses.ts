/**
 * What is guessed about a column is guessed once, and stored under the user's own settings. No later edit of a cell
 * or a name can then change its role or the way that it is read.
 */

import type { Note, Sheet, TableOptions } from "../api/table";
import { guessTable } from "../files";
import { quote } from "../sheet/words";
import { optionsOf, type Project, settingsOf } from "./project";

export type Guesses = Pick<Project, "guesses" | "notes" | "levels">;

/** The project's table as `open` takes it. */
export function tableOf(project: Project): TableOptions & { table: Sheet } {
  const { sheet, tree, decision, levels, missing, decimal, guesses } = project;
  const names = Object.keys({ ...guesses, ...project.columns });
  const columns = Object.fromEntries(names.map((name) => [name, optionsOf(project, name)]));
  return { table: sheet, tree, columns, decision, levels, missing, decimal };
}

/** The columns that have just arrived, or whose guesses were dropped. */
export function unguessed({ sheet, guesses = {} }: Project): string[] {
  return sheet.columns.flatMap(({ name }) => (Object.hasOwn(guesses, name) ? [] : name));
}

/** Returns a function that finds the columns which a note names, or which its fixes would change. */
function columnFinder({ columns }: Sheet): (note: Note) => string[] {
  const byQuote = new Map(columns.map(({ name }) => [quote(name), name]));
  return ({ message, fixes = [] }) => [
    ...new Set([
      ...(message.match(/“[^”]*”/g) ?? []).flatMap((text) => byQuote.get(text) ?? []),
      ...fixes.flatMap(({ options }) => Object.keys(options.columns ?? {})),
    ]),
  ];
}

/** The project's guesses, with those for its `unguessed` columns filled in. */
export async function guessesFor(project: Project, signal?: AbortSignal): Promise<Guesses> {
  const { table, ...given } = tableOf(project);
  const { options, notes } = await guessTable(table, { ...given, signal });
  const names = new Set(unguessed(project));
  // The role is kept even where the user chose it: it is what the rest was guessed for.
  const added = (name: string) =>
    Object.entries(settingsOf(options, name)).filter(
      ([key]) => key === "role" || !(key in settingsOf(project, name)),
    );
  const columnsOf = columnFinder(table);
  const fresh = notes
    .map((note) => ({ ...note, columns: columnsOf(note) }))
    .filter(({ columns }) => !project.guesses || columns.some((name) => names.has(name)));
  return {
    guesses: {
      ...project.guesses,
      ...Object.fromEntries([...names].map((name) => [name, Object.fromEntries(added(name))])),
    },
    notes: [...(project.notes ?? []), ...fresh],
    levels: project.levels ?? options.levels,
  };
}
