/**
 * Makes a project of format 1 give what it gave when it was saved.
 *
 * That format stored no guesses, and left unsaid the defaults that have changed since. The defaults are written in
 * here. The guesses are made by today's guesser: every guess that it has learned comes
 * with a note whose first fix undoes it, and those fixes are taken until none is left.
 */

import type { ColumnOptions, SheetColumn } from "../api/table";
import { guessTable } from "../files";
import { looksNumeric } from "../sheet/quantities";
import { textAt } from "../sheet/texts";
import { suggestsId } from "../sheet/usual-names";
import { tidy } from "../sheet/words";
import { isDottedCode } from "../tree/paths";
import { guessesFor, tableOf } from "./guesses";
import { optionsOf, type Project, settingsOf } from "./project";

/** The codes of the notes on guesses that format 1 did not make. */
const LATER_GUESSES = new Set([
  "order",
  "ordered-decision",
  "units",
  "limits",
  "postcodes",
  "multi-select",
  "flag",
  "entry-time",
  "survey",
  "repeated-id",
  "serial-id",
  "free-text",
  "likely-decision",
]);

/** Undoing one guess may leave room for another, as when an id becomes a column of postcodes. */
const MAX_ROUNDS = 4;

function withEach(project: Project, change: (name: string) => ColumnOptions): Record<string, ColumnOptions> {
  return Object.fromEntries(project.sheet.columns.map(({ name }) => [name, change(name)]));
}

async function withOldGuesses(project: Project): Promise<Project> {
  let undone = project;
  for (let round = 1; ; round++) {
    const guessed = { ...undone, ...(await guessesFor(undone)) };
    const fixes = (guessed.notes ?? []).flatMap(({ code, fixes = [] }) =>
      LATER_GUESSES.has(code) ? fixes.slice(0, 1) : [],
    );
    if (fixes.length === 0 || round === MAX_ROUNDS)
      return {
        ...guessed,
        columns: project.columns,
        guesses: withEach(project, (name) => optionsOf(guessed, name)),
      };
    const columns = withEach(project, (name) =>
      Object.assign(
        {},
        settingsOf(undone, name),
        ...fixes.map(({ options }) => settingsOf(options, name)),
        settingsOf(project, name),
      ),
    );
    undone = { ...project, columns };
  }
}

/** Format 1 took two things for granted that the guesser no longer does, so no fix brings them back. */
async function withOldHabits(project: Project): Promise<Project> {
  const { table, ...options } = tableOf(project);
  const { newCaseRows } = await guessTable(table, options);
  const newCases = new Set(newCaseRows);
  const textsOf = ({ values, codes }: SheetColumn) =>
    Array.from(
      codes.filter((_, row) => !newCases.has(row)),
      (code) => tidy(textAt(values, code)),
    );
  let hasId = table.columns.some(({ name }) => settingsOf(project, name).role === "id");
  const guesses = table.columns.map((column, at): [string, ColumnOptions] => {
    const { name, declared } = column;
    const guessed = settingsOf({ columns: project.guesses }, name);
    // Decisions such as 1.2 and 1.4 were always codes of a tree.
    if (guessed.role === "decision" && guessed.type === "nominal") {
      const texts = [...new Set(textsOf(column))];
      const dottedTree = texts.every(isDottedCode) && !texts.every((text) => /^\d+(?:\.[05])?$/.test(text));
      return [name, { ...guessed, dottedTree }];
    }
    // Words that all differ named the rows, even if they were dates. The first column that did was the id.
    if (declared?.role || Object.keys(settingsOf(project, name)).length > 0) return [name, guessed];
    const texts =
      guessed.role === "condition" && !declared?.type && guessed.notation !== "number" ? textsOf(column) : [];
    const differ =
      texts.length >= (suggestsId(name) ? 2 : at === 0 ? 4 : 6) &&
      new Set(texts).size === texts.length &&
      !texts.some(looksNumeric);
    if (guessed.role !== "id" && !(differ && table.columns.length > 2)) return [name, guessed];
    const role = hasId ? "ignore" : "id";
    hasId = true;
    return [name, { role }];
  });
  const changed = new Set(
    guesses.flatMap(([name, { role }]) => (role === project.guesses?.[name].role ? [] : name)),
  );
  const notes = project.notes?.filter(({ columns }) => !columns.some((name) => changed.has(name)));
  return { ...project, notes, guesses: Object.fromEntries(guesses) };
}

export async function fromVersion1(old: Project): Promise<Project> {
  const project = await withOldHabits(await withOldGuesses(old));
  const { ranking, rules, decideBy } = project;
  const guesses = withEach(project, (name) => {
    const { role, type } = optionsOf(project, name);
    const guessed = settingsOf({ columns: project.guesses }, name);
    return role === "condition" && type === "ordinal" ? { thresholds: false, ...guessed } : guessed;
  });
  return {
    ...project,
    guesses,
    ranking: { tune: false, ...ranking },
    rules: { method: "strength", ...rules },
    numbers: "raw",
    ...(project.alternatives && { scoring: { scale: "none" } }),
    decideBy: decideBy ?? ranking.aggregate ?? "choquet",
  };
}
