/** Settles a condition's type, once it is known whether the column holds numbers. */

import type { ColumnOptions, Note } from "../api/table";
import type { SetColumn } from "../coding/options";
import { entryText, numberType, type Profile } from "../coding/profile";
import { distinctValues } from "../coding/values";
import { isMissing } from "../sheet/numbers";
import { NO_ANSWER, TICK } from "../sheet/usual-scales";
import { fold, quote, quoteList } from "../sheet/words";
import { columnNote, type Finding } from "./finding";
import { missingWordNotes } from "./missing-words";
import { evidentOrder, plainWords } from "./order";

/** Two values are as far apart with an order as without, and rules read better with `=`. */
const MIN_STEPS = 3;

export function orderText(order: readonly string[]): string {
  const shown = order.map(quote);
  return (shown.length > 7 ? [...shown.slice(0, 3), "…", ...shown.slice(-1)] : shown).join(" < ");
}

/** The evident order of the values. Answers such as `Don't know` have no place in it, and become missing. */
export function orderOptions(column: SetColumn, values: readonly string[]): ColumnOptions | undefined {
  const { missingValues } = column.options;
  const aside = missingValues ? [] : values.filter((value) => NO_ANSWER.test(plainWords(value)));
  const order = evidentOrder(
    values.filter((value) => !aside.includes(value)),
    column.name,
  );
  if (!order || (order.length < MIN_STEPS && !wantsOrder(column))) return undefined;
  return { type: "ordinal", order, ...(aside.length > 0 && { missingValues: aside }) };
}

export function wantsOrder({ options }: SetColumn): boolean {
  return options.type === "ordinal" || options.direction !== undefined;
}

/** The one mark of a column whose other cells are empty, as in `x` or nothing. */
export function soleMark({ column, tally }: Profile): string | undefined {
  if (tally.length > 16) return undefined;
  const texts = [...tally.keys()]
    .filter((entry) => tally[entry] > 0)
    .map((entry) => entryText(column, entry));
  const marks = texts.filter((text) => !isMissing(text));
  return texts.includes("") && new Set(marks.map(fold)).size === 1 ? marks.sort()[0] : undefined;
}

/** What to call the empty cells beside a mark. */
export function blankName(mark: string): string {
  return mark === "1" ? "0" : fold(mark) === "true" ? "false" : TICK.test(fold(mark)) ? "no" : `not ${mark}`;
}

/** In a column of ticks, an empty cell says no, and is not missing. */
export function guessBlank(profile: Profile): Omit<Finding, "profile"> | undefined {
  const { column } = profile;
  const mark = column.options.blank === undefined && !column.options.type ? soleMark(profile) : undefined;
  if (mark === undefined || !TICK.test(fold(mark))) return undefined;
  const blank = blankName(mark);
  const finding = `is ${quote(mark)} or empty, so an empty cell is read as ${quote(blank)}`;
  return {
    options: { blank },
    notes: [columnNote("flag", column, finding, { "Read it as missing": { blank: "" } })],
  };
}

function orderNote(column: SetColumn, { order = [], missingValues }: ColumnOptions): Note {
  const aside = missingValues ? `, with ${quoteList(missingValues)} as missing` : "";
  const undo: ColumnOptions = { type: "nominal", ...(missingValues && { missingValues: [] }) };
  return columnNote("order", column, `is ordered ${orderText(order)}${aside}`, { "Give it no order": undo });
}

export function guessType({ profile, options, notes }: Finding): Finding {
  const { column, format, wordRows } = profile;
  if (format) return { profile, options: { ...options, type: numberType(profile) }, notes };
  const { values, foldCase } = distinctValues(profile);
  const { type, tree, missingWords } = column.options;
  const hasOrder =
    column.chosen.order !== undefined || (type === "ordinal" && column.options.order !== undefined);
  const mayOrder = !hasOrder && (wantsOrder(column) || (!type && !tree?.trim()));
  const ordered = mayOrder ? orderOptions(column, values) : undefined;
  // A column with nothing in it has no type yet.
  const plain = values.length > 0 && {
    type: wantsOrder(column) ? ("ordinal" as const) : ("nominal" as const),
    ignoreCase: foldCase,
    missingWords,
  };
  const found = ordered ? [orderNote(column, ordered)] : notes;
  return {
    profile,
    options: { ...plain, ...ordered },
    notes: [...found, ...(wordRows > 0 ? missingWordNotes(column) : [])],
  };
}
