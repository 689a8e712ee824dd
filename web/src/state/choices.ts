/** A view's choices, such as a sub-tab or the picked conditions, each under an id that links depend on. */

import { computed, type Signal } from "@preact/signals";
import * as v from "valibot";

/** Plain data by id. It may come from a link, so each value is checked as it is read. */
export type ViewChoices = Record<string, unknown>;

export interface Choice<T> {
  value: T;
}

/** The choice with this id. It is unset until it is made, and while it does not fit `schema`. */
export function choiceIn<T>(
  choices: Signal<ViewChoices>,
  id: string,
  schema: v.GenericSchema<unknown, T>,
): Choice<T | undefined> {
  const given = computed(() => choices.value[id]);
  const checked = computed(() => {
    const parsed = v.safeParse(schema, given.value);
    return parsed.success ? parsed.output : undefined;
  });
  return {
    get value() {
      return checked.value;
    },
    set value(next) {
      const { [id]: old, ...others } = choices.peek();
      if (next !== old) choices.value = next === undefined ? others : { ...others, [id]: next };
    },
  };
}

const NAMES_COLUMNS = /(^|\.)columns?$/;

/** Passes each column name through `rename`. Those are the texts under an id or a field called `column` or `columns`. */
export function mapColumns(choices: ViewChoices, rename: (name: string) => string): ViewChoices {
  function walk(value: unknown, isColumn: boolean): unknown {
    if (typeof value === "string") return isColumn ? rename(value) : value;
    if (Array.isArray(value)) return value.map((item) => walk(item, isColumn));
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.entries(value).map(([key, field]) => [key, walk(field, NAMES_COLUMNS.test(key))]);
    return Object.fromEntries(fields);
  }
  return walk(choices, false) as ViewChoices;
}
