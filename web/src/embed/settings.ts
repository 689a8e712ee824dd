/** The settings that a page may give an element: those of a project file, with the columns' by name. */

import { columnOptions, fieldsSchema, settingsOf, withOptions } from "roughcut";
import * as v from "valibot";
import { badChoice } from "../share/choices";
import type { Doc } from "../state";

const names = [
  "ranking",
  "rules",
  "decideBy",
  "decision",
  "scoring",
  "preferences",
  "priorities",
  "alternatives",
  "levels",
  "missing",
  "decimal",
] as const;
export type Settings = Partial<Pick<Doc, (typeof names)[number] | "columns">>;

const { ranking, rules } = fieldsSchema.entries;
// Strict, unlike a file's: a misspelt setting must not quietly leave the default in force.
const schema = v.partial(
  v.strictObject({
    ...v.pick(fieldsSchema, names).entries,
    ranking: v.strictObject(ranking.entries),
    rules: v.strictObject(rules.entries),
    columns: v.record(v.string(), v.strictObject(columnOptions.wrapped.entries)),
  }),
);

/** Checks settings given as an object or as JSON. */
export function parseSettings(given: Settings | string): Settings {
  const parsed = v.safeParse(
    typeof given === "string" ? v.pipe(v.string(), v.parseJson(), schema) : schema,
    given,
  );
  if (parsed.success) return parsed.output;
  const path = v.getDotPath(parsed.issues[0]);
  throw badChoice(
    path
      ? `The setting “${path}” is unknown, or its value is not valid. Check its spelling.`
      : 'Give “settings” as a JSON object, such as {"rules":{"minSupport":2}}.',
  );
}

/** Lays settings over a document. */
export function withSettings(doc: Doc, { columns, levels, decision, ...rest }: Settings): Doc {
  return joinSettings(
    withOptions(doc, { columns, ...(levels && { levels }), ...(decision !== undefined && { decision }) }),
    rest,
  );
}

export function joinSettings<T extends Settings>(base: T, { columns, ...rest }: Settings): T {
  const joined = Object.entries(columns ?? {}).map(([name, set]) => [
    name,
    { ...settingsOf(base, name), ...set },
  ]);
  return {
    ...base,
    ...rest,
    ...(columns && { columns: { ...base.columns, ...Object.fromEntries(joined) } }),
    ranking: { ...base.ranking, ...rest.ranking },
    rules: { ...base.rules, ...rest.rules },
  };
}

export function settingsIn(doc: Doc): Settings {
  return Object.fromEntries(
    [...names, "columns" as const].flatMap((name) => (doc[name] === undefined ? [] : [[name, doc[name]]])),
  );
}
