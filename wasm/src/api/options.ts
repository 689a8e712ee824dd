/**
 * What options are made of, and how they are checked. A call's options are an object of valibot entries, which gives
 * their type, defaults, ranges and stored form. An entry's message says what it allows, as in "Use a number."
 */

import * as v from "valibot";
import { RoughcutError } from "./error";

/** What the core's counts hold. */
export const MAX_COUNT = 2 ** 32 - 1;

type Entries = v.ObjectEntries;
/** The options as a caller gives them, and as they are once checked and filled with defaults. */
export type Given<T extends Entries> = v.InferInput<v.ObjectSchema<T, undefined>>;
export type Filled<T extends Entries> = v.InferOutput<v.ObjectSchema<T, undefined>>;

type Stored<T extends Entries> = {
  [Key in keyof T]: v.OptionalSchema<v.GenericSchema<NonNullable<v.InferInput<T[Key]>>>, undefined>;
};

const quoted = (value: unknown): string => {
  const text = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
};

export const flag = v.boolean("true or false");
export const name = v.string("a name");
export const names = v.array(name, "a list of names");

export function oneOf<const T extends readonly string[]>(choices: T): v.PicklistSchema<T, string> {
  return v.picklist(choices, choices.map(quoted).join(" or "));
}

export function number(min: number, max = Infinity): v.GenericSchema<number> {
  return v.custom(
    (value) => typeof value === "number" && value >= min && value <= max,
    max === Infinity ? `a number of ${min} or more` : `a number from ${min} to ${max}`,
  );
}

/** A whole number. With no `max`, Infinity stands for "all". */
export function count(min: number, max = Infinity): v.GenericSchema<number> {
  return v.pipe(
    v.custom<number>(
      (value) => v.is(number(min, max), value) && Math.floor(value) === value,
      max === Infinity ? `a whole number of ${min} or more` : `a whole number from ${min} to ${max}`,
    ),
    v.transform((value) => Math.min(value, MAX_COUNT)),
  );
}

/** Valibot's own record drops keys such as `constructor`, which are fair column names. */
export function byName<T>(item: v.GenericSchema<T>, allowed?: string): v.GenericSchema<Record<string, T>> {
  return v.custom(
    (input) =>
      typeof input === "object" &&
      !!input &&
      !Array.isArray(input) &&
      Object.values(input).every((value) => v.is(item, value)),
    allowed,
  );
}

/** The fewest letters to add, drop or change to turn one word into the other. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (const letter of a) {
    const next = [row[0] + 1];
    for (let at = 0; at < b.length; at++)
      next.push(Math.min(row[at] + Number(letter !== b[at]), row[at + 1] + 1, next[at] + 1));
    row = next;
  }
  return row[b.length];
}

export function nearest(word: string, choices: readonly string[]): string {
  const distance = (choice: string) => editDistance(word.slice(0, 100).toLowerCase(), choice.toLowerCase());
  return choices.reduce((best, choice) => (distance(choice) < distance(best) ? choice : best));
}

export function refuse(option: string, value: unknown, allowed: string): never {
  throw new RoughcutError("bad-option", `${option} cannot be ${quoted(value)}. Use ${allowed}.`);
}

/** Refuses a key that is not among the `known` ones, and names the nearest that is. */
export function checkKeys(options: object, known: readonly string[]): void {
  const [key] =
    Object.entries(options).find(([key, value]) => value !== undefined && !known.includes(key)) ?? [];
  if (key === undefined) return;
  const message = `This call has no option ${quoted(key)}. The nearest that it has is ${quoted(nearest(key, known))}.`;
  throw new RoughcutError("bad-option", message);
}

/** Checks the options that the entries name, and fills in their defaults. Any other option is passed over. */
export function pick<T extends Entries>(entries: T, options: object): Filled<T> {
  const { success, output, issues } = v.safeParse(v.object(entries), options, { abortEarly: true });
  if (success) return output;
  const [{ path, input, message, type }] = issues;
  const place = path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  if (input === undefined)
    throw new RoughcutError("bad-option", `${place?.slice(1)} is missing. Give it a value.`);
  const choices = type === "picklist" && typeof input === "string" ? message.split(" or ") : [];
  const hint = choices.length > 2 ? `. The nearest is ${nearest(quoted(input), choices)}` : "";
  return refuse(place?.slice(1) ?? "The options", input, message + hint);
}

/** The options that the entries name, just as they were given: none is checked, and no default is filled in. */
export function only<T extends Entries>(entries: T, options: object): Given<T> {
  const named = Object.entries(options).filter(
    ([key, value]) => value !== undefined && Object.hasOwn(entries, key),
  );
  return Object.fromEntries(named) as Given<T>;
}

/** As `pick`, but any other option is an error. Every call checks its options with this. */
export function parse<T extends Entries>(entries: T, options: object): Filled<T> {
  checkKeys(options, [...Object.keys(entries), "signal", "onProgress"]);
  return pick(entries, options);
}

/**
 * The stored form: what the user chose, and no default, so that a study follows the defaults until it sets one. A
 * number out of range is kept, for the call to refuse: it must not make the whole study unreadable.
 */
export function stored<T extends Entries>(entries: T): v.ObjectSchema<Stored<T>, undefined> {
  const bare = Object.entries(entries).map(([key, entry]) => {
    const value = ("wrapped" in entry ? entry.wrapped : entry) as v.GenericSchema;
    return [key, v.optional(v.is(value, 1) ? v.pipe(v.number(), v.finite()) : value)];
  });
  return v.object(Object.fromEntries(bare)) as unknown as v.ObjectSchema<Stored<T>, undefined>;
}
