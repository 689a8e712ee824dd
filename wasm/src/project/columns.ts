/** Changes to the columns' roles and settings, which keep the guesses, their notes and the trees in step. */

import type { ColumnOptions, Role, TableOptions } from "../api/table";
import { saysCost, saysLevel, saysRank, suggestsLevel } from "../sheet/usual-names";
import { optionsOf, type Project, settingsOf } from "./project";

/** Whether a change leaves no ground for what was guessed about how the column is read. */
function outdatesGuess(project: Project, name: string, change: ColumnOptions): boolean {
  const { type } = optionsOf(project, name);
  const guessedAs = settingsOf({ columns: project.guesses }, name).role;
  if (change.role && change.role !== "ignore" && change.role !== guessedAs) return true;
  if ("type" in change) return change.type === undefined || change.type !== type;
  return type === "nominal" && (change.order !== undefined || change.direction !== undefined);
}

/** Has the columns guessed again, around what the user has set for them. */
function withoutGuesses(project: Project, names: string[]): Project {
  if (names.length === 0 || !project.guesses) return project;
  return {
    ...project,
    guesses: Object.fromEntries(Object.entries(project.guesses).filter(([name]) => !names.includes(name))),
    notes: project.notes?.filter(({ columns }) => !columns.some((name) => names.includes(name))),
  };
}

/** Drops the notes that have a fix which the user has now taken, or overruled. */
function withoutNotes(project: Project, settled: (fix: TableOptions) => boolean): Project {
  const notes = project.notes?.filter(({ fixes }) => !fixes?.some(({ options }) => settled(options)));
  return notes?.length === project.notes?.length ? project : { ...project, notes };
}

function merged(project: Project, settings: Record<string, ColumnOptions>): Project {
  const changes = Object.entries(settings);
  const outdated = new Set(
    changes.flatMap(([name, change]) => (outdatesGuess(project, name, change) ? name : [])),
  );
  const columns = changes.map(([name, change]) => {
    // A column that is guessed again keeps its role.
    const role = outdated.has(name) ? optionsOf(project, name).role : undefined;
    const entries = Object.entries({ role, ...settingsOf(project, name), ...change });
    return [name, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  const next = withoutNotes(withoutGuesses(project, [...outdated]), (fix) =>
    changes.some(([name, change]) => Object.keys(settingsOf(fix, name)).some((key) => key in change)),
  );
  const guesses = Object.entries(next.guesses ?? {}).map(([name, guessed]) => {
    const change = settingsOf({ columns: settings }, name);
    const isCleared = (key: string) => key in change && change[key as keyof ColumnOptions] === undefined;
    return [name, Object.fromEntries(Object.entries(guessed).filter(([key]) => !isCleared(key)))];
  });
  return {
    ...next,
    columns: { ...project.columns, ...Object.fromEntries(columns) },
    guesses: next.guesses && Object.fromEntries(guesses),
  };
}

/** The column that has a role which only one can have. */
export function holderOf(project: Project, role: Role): string | undefined {
  if (role === "decision" && project.decision !== undefined) return project.decision ?? undefined;
  return project.sheet.columns.find(({ name }) => optionsOf(project, name).role === role)?.name;
}

/** The decision becomes a condition, and takes its tree along. Its level columns are guessed again. */
export function withoutDecision(project: Project): Project {
  const name = holderOf(project, "decision");
  if (name === undefined) return { ...project, decision: null };
  const tree = project.tree ?? settingsOf(project, name).tree;
  const next = merged(withoutGuesses(project, project.levels ?? []), {
    [name]: { role: "condition", tree, bins: undefined },
  });
  return { ...next, decision: null, tree: undefined, levels: undefined };
}

/** The columns just before `decision` that are named like levels of its tree. */
function possibleLevels({ sheet }: Project, decision: string): string[] {
  const names = sheet.columns.map(({ name }) => name);
  const before = names.slice(0, Math.max(0, names.indexOf(decision)));
  const isLevel = (name: string) => saysRank(name) || saysLevel(name) || suggestsLevel(name);
  return before.slice(before.findLastIndex((name) => !isLevel(name)) + 1);
}

/** Where only one column can have the role, the one that had it gives it up. A column keeps its own tree. */
function withRole(project: Project, name: string, role: Role): Project {
  const rival = role === "condition" || role === "ignore" ? undefined : holderOf(project, role);
  if (rival === name) return project;
  if (role === "decision") {
    const rest = rival === undefined ? project : withoutDecision(project);
    const next = merged(withoutGuesses(rest, possibleLevels(rest, name)), {
      [name]: { role, tree: undefined },
    });
    return {
      ...next,
      decision: undefined,
      levels: undefined,
      tree: settingsOf(project, name).tree ?? rest.tree,
    };
  }
  const next = name === holderOf(project, "decision") ? withoutDecision(project) : project;
  const levels = next.levels?.includes(name) ? next.levels.filter((level) => level !== name) : next.levels;
  return merged(
    { ...next, levels },
    { ...(rival !== undefined && { [rival]: { role: "ignore" } }), [name]: { role } },
  );
}

/** Merges settings by column name. A setting given as `undefined` goes back to its default, even if it was guessed. */
export function withColumns(project: Project, settings: Record<string, ColumnOptions>): Project {
  const moves = ([name, { role }]: [string, ColumnOptions]) =>
    role !== undefined &&
    ((role !== "condition" && role !== "ignore") ||
      optionsOf(project, name).role === "decision" ||
      name === project.decision ||
      project.levels?.includes(name));
  const moved = Object.entries(settings)
    .filter(moves)
    .reduce((next, [name, { role }]) => withRole(next, name, role as Role), project);
  return merged(moved, settings);
}

/** A column's role and its tree are work of their own, which a reset leaves. */
function resettable(project: Project, name: string): string[] {
  return Object.keys(settingsOf(project, name)).filter((key) => key !== "role" && key !== "tree");
}

export function hasSettings(project: Project, name: string): boolean {
  return resettable(project, name).length > 0;
}

/** Takes columns back to what is guessed for them. */
export function withoutSettings(project: Project, names: string[]): Project {
  const cleared = (name: string) =>
    Object.fromEntries([...resettable(project, name), "type"].map((key) => [key, undefined]));
  return merged(project, Object.fromEntries(names.map((name) => [name, cleared(name)])));
}

/** The columns that may be costs are guessed again, since a direction is guessed only where there is no decision. */
function asAlternatives(project: Project): Project {
  const next = withoutDecision(project);
  const isCost = (name: string) => saysCost(name) && optionsOf(next, name).role === "condition";
  return withoutGuesses(next, next.sheet.columns.map(({ name }) => name).filter(isCost));
}

/** Lays options over the project, as a fix or an embedding page gives them. */
export function withOptions(project: Project, { columns = {}, decision, ...rest }: TableOptions): Project {
  let next =
    decision === null
      ? asAlternatives(project)
      : decision
        ? withRole(project, decision, "decision")
        : project;
  if (rest.levels) next = withoutGuesses(next, [...(next.levels ?? []), ...rest.levels]);
  next = withoutNotes(next, (fix) => Object.keys(rest).some((key) => key in fix));
  return { ...withColumns(next, columns), ...rest };
}
