/** Tells answers to a question with several ticks from numbers with a decimal comma. */

import type { ColumnOptions } from "../api/table";
import { entryText, type Profile } from "../coding/profile";

/** A question offers no more choices than this. */
const MAX_CHOICES = 12;

export const NUMBERS_OR_LISTS: Record<string, ColumnOptions> = {
  "Read them as decimal numbers": { type: "numeric", decimal: "," },
  "Read them as lists of choices": { type: "nominal" },
};

/** Whether the cells could be lists of ticked choices, `1,2` or `2,4,5`; and if so, whether they must be. */
export function asChoices({ column, tally, numberRows, wordRows }: Profile): "surely" | "maybe" | undefined {
  if (tally.length > 2 ** MAX_CHOICES || numberRows + wordRows === 0 || !column.values.joined.includes(","))
    return undefined;
  const lists = [...tally.keys()]
    .filter((entry) => tally[entry] > 0)
    .map((entry) => entryText(column, entry))
    .filter((text) => /\d/.test(text))
    .map((text) => text.split(/, ?/).map((part) => (/^[1-9]\d?$/.test(part) ? Number(part) : Number.NaN)));
  const rise = lists.every((list) =>
    list.every((choice, at) => choice > (list[at - 1] ?? 0) && choice <= MAX_CHOICES),
  );
  const several = lists.filter((list) => list.length > 1);
  if (!rise || several.length < 2) return undefined;
  if (several.some((list) => list.length > 2)) return "surely";
  if (column.options.decimal === ",") return several.length > 2 ? "maybe" : undefined;
  // A choice that is ticked second in one row is ticked first in another. The tenths of a number need not be.
  const firsts = new Set(lists.map(([first]) => first));
  const seconds = [...new Set(several.map(([, second]) => second))];
  const recur =
    seconds.length > 1 && seconds.filter((second) => firsts.has(second)).length * 2 >= seconds.length;
  return column.options.decimal === "." || (recur && several.length > 2) ? "surely" : "maybe";
}
