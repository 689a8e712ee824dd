/**
 * Every place where a project refers to a column, a value, a decision or a row.
 *
 * A name is unique among its kind, so it is an identity for as long as every reference changes with it. `relinked`
 * is the one function that changes them: for a rename, a deletion, and rows that move. `inForce` uses it to hide,
 * without losing them, the references to what a study lacks for now, such as an ignored column.
 */

import type { ListedRule } from "../api/list";
import type { Capacity, Weights } from "../api/ranking";
import type { StudyFacts } from "../api/study";
import type { ColumnOptions } from "../api/table";
import type { Sheet } from "../sheet/sheet";
import { quote } from "../sheet/words";
import type { Project } from "./project";

/** What each thing is called from now on; nothing for one that is gone. */
export interface Links {
  column(name: string): string | undefined;
  /** A value or a concept of a column, which goes by its old name. */
  value(column: string, text: string): string;
  /** A value or a concept of the decision. */
  decision(text: string): string | undefined;
  /** A row of the sheet. */
  row(row: number): number | undefined;
}

const unchanged: Links = {
  column: (name) => name,
  value: (_, text) => text,
  decision: (text) => text,
  row: (row) => row,
};

function isWhole<T>(parts: (T | undefined)[]): parts is T[] {
  return !parts.includes(undefined);
}

function byColumn<T>(record: Record<string, T>, links: Links, map = (value: T, _: string) => value) {
  return Object.fromEntries(
    Object.entries(record).flatMap(([name, value]) => {
      const to = links.column(name);
      return to === undefined ? [] : [[to, map(value, name)]];
    }),
  );
}

function cell(links: Links, column: string, value: string | number): string | number {
  return typeof value === "string" ? links.value(column, value) : value;
}

function weights(given: Weights, links: Links): Weights {
  return typeof given === "object" ? byColumn(given, links) : given;
}

function capacity(sets: Capacity, links: Links): Capacity {
  return sets.flatMap((set) => {
    const attributes = set.attributes.map(links.column);
    return isWhole(attributes) ? { ...set, attributes } : [];
  });
}

/** A rule that lost a condition would claim rows that it was not written for, so it goes whole. */
function ruleList(rules: ListedRule[], links: Links): ListedRule[] {
  return rules.flatMap((rule) => {
    const decision = links.decision(rule.decision);
    const conditions = rule.conditions.map((condition) => {
      const attribute = links.column(condition.attribute);
      if (attribute === undefined) return undefined;
      return { ...condition, attribute, value: cell(links, condition.attribute, condition.value) };
    });
    return decision !== undefined && isWhole(conditions) ? { ...rule, conditions, decision } : [];
  });
}

function columnNames(sheet: Sheet, links: Links): Sheet {
  const names = sheet.columns.map(({ name }) => links.column(name));
  if (names.every((name, at) => name === sheet.columns[at].name)) return sheet;
  // A column that had no namesake in the table gives way to one that takes its name.
  const taken = new Set(names.filter((name, at) => name !== sheet.columns[at].name));
  const columns = sheet.columns.flatMap((column, at) => {
    const name = names[at];
    if (name === undefined) return [];
    return { ...column, name: name === column.name && taken.has(name) ? `${name} (second table)` : name };
  });
  return columns.length > 0 ? { ...sheet, columns } : sheet;
}

function columnSettings(columns: Record<string, ColumnOptions>, links: Links): Record<string, ColumnOptions> {
  return byColumn(columns, links, (set, name) => ({
    ...set,
    ...(set.order && { order: [...new Set(set.order.map((text) => links.value(name, text)))] }),
  }));
}

type StoredNote = NonNullable<Project["notes"]>[number];

/** A note's sentences quote the columns' new names. It goes when one of them does. */
function note(old: StoredNote, links: Links): StoredNote | undefined {
  const columns = old.columns.map(links.column);
  if (!isWhole(columns)) return undefined;
  const quoted = new Map(old.columns.map((name, at) => [quote(name), quote(columns[at])]));
  const reworded = (text: string) => text.replace(/“[^”]*”/g, (name) => quoted.get(name) ?? name);
  const fixes = old.fixes?.map(({ label, options }) => ({
    label: reworded(label),
    options: {
      ...options,
      ...(options.columns && { columns: columnSettings(options.columns, links) }),
      ...(options.decision && { decision: links.column(options.decision) }),
    },
  }));
  return { ...old, message: reworded(old.message), columns, fixes };
}

type Relink<T> = (held: NonNullable<T>, links: Links) => T;

/** How each field follows the links, or null if it refers to nothing. A new field does not compile until it is here. */
const fields: { [Key in keyof Required<Project>]: Relink<Project[Key]> | null } = {
  id: null,
  title: null,
  about: null,
  missing: null,
  numbers: null,
  decimal: null,
  decideBy: null,
  minConfidence: null,
  balanced: null,
  // The edit itself rewrites these two.
  sheet: null,
  tree: null,

  columns: columnSettings,
  guesses: columnSettings,
  notes: (notes, links) => notes.flatMap((each) => note(each, links) ?? []),
  decision: (name, links) => name && links.column(name),
  levels: (names, links) => names.flatMap((name) => links.column(name) ?? []),
  secondTable: columnNames,
  case: (cells, links) => byColumn(cells, links, (value, name) => cell(links, name, value)),
  ranking: (settings, links) => ({
    ...settings,
    ...(settings.weights && { weights: weights(settings.weights, links) }),
    ...(Array.isArray(settings.measure) && { measure: capacity(settings.measure, links) }),
  }),
  rules: (settings, links) => ({
    ...settings,
    ...(settings.weights && { weights: weights(settings.weights, links) }),
    ...(settings.ruleList && { ruleList: ruleList(settings.ruleList, links) }),
  }),
  typedMeasure: capacity,
  alternatives: capacity,
  scoring: (scoring, links) => ({
    ...scoring,
    ...(scoring.capacity && { capacity: capacity(scoring.capacity, links) }),
    ...(scoring.weights && { weights: byColumn(scoring.weights, links) }),
  }),
  priorities: (pairs, links) =>
    pairs.flatMap((pair): [string, string][] => {
      const names = pair.map(links.column);
      return isWhole(names) ? [[names[0], names[1]]] : [];
    }),
  preferences: (pairs, links) =>
    pairs.flatMap((pair): [number, number][] => {
      const rows = pair.map(links.row);
      return isWhole(rows) ? [[rows[0], rows[1]]] : [];
    }),
  costs: (costs, links) =>
    costs.flatMap(({ cost, ...pair }) => {
      const [actual, predicted] = [pair.actual, pair.predicted].map(links.decision);
      return actual === undefined || predicted === undefined ? [] : { actual, predicted, cost };
    }),
};

/** The project with every reference passed through `links`. A field that they do not change stays the same object. */
export function relinked<P extends Project>(
  project: P,
  links: Partial<Links>,
  spared: (keyof Project)[] = [],
): P {
  const all = { ...unchanged, ...links };
  const changes = Object.entries(fields).flatMap(([key, relink]) => {
    const held = project[key as keyof Project];
    if (spared.includes(key as keyof Project)) return [];
    const next =
      held === undefined || held === null || relink === null ? held : (relink as Relink<unknown>)(held, all);
    const same = next === held || (key !== "secondTable" && JSON.stringify(next) === JSON.stringify(held));
    return same ? [] : [[key, next]];
  });
  return changes.length > 0 ? { ...project, ...Object.fromEntries(changes) } : project;
}

/** The project with only those settings that speak of the study's own conditions and decisions. */
export function inForce<P extends Project>(project: P, study: Pick<StudyFacts, "columns" | "concepts">): P {
  const conditions = new Set(study.columns.flatMap(({ name, role }) => (role === "condition" ? name : [])));
  const decisions = new Set(study.concepts.map(({ name }) => name));
  const links: Partial<Links> = {
    column: (name) => (conditions.has(name) ? name : undefined),
    decision: (name) => (decisions.has(name) ? name : undefined),
  };
  return relinked(project, links, ["columns", "guesses", "notes", "decision", "levels", "secondTable"]);
}
