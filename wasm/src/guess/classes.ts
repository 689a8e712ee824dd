/** Settles what the decision's values are: classes, grades, codes of a tree, or a measurement. */

import type { ColumnOptions, Note } from "../api/table";
import { isMeasurement } from "../coding/classes";
import { columnFix, type SetColumn } from "../coding/options";
import type { Profile } from "../coding/profile";
import { distinctValues } from "../coding/values";
import { saysGrade, saysMeasure } from "../sheet/usual-names";
import { groupBy, quote } from "../sheet/words";
import { isDottedCode } from "../tree/paths";
import type { DecimalHints } from "./decimal";
import { decisionFix } from "./decision";
import { columnNote, type Finding } from "./finding";
import { missingWordNotes } from "./missing-words";
import { guessNotation } from "./notation";
import { blankName, orderOptions, orderText, soleMark, wantsOrder } from "./types";

/** Codes count from 1 under each parent, and few are skipped: at least this share of them is in use. */
const MIN_CODES_USED = 0.75;

/** Whether `1.1`, `1.2` and `2.1` are codes, rather than numbers with a decimal place. */
function areTreeCodes(values: readonly string[], name: string): boolean {
  const areNumbers = values.every((value) => /^\d+(?:\.\d+)?$/.test(value));
  if (!areNumbers) return true;
  // Only as codes do `1.1` and `1.10` differ.
  if (values.some((value) => /\.[1-9]$/.test(value) && values.includes(`${value}0`))) return true;
  if (saysMeasure(name) || saysGrade(name) || values.some((value) => /\.0/.test(value))) return false;
  const codes = values.filter((value) => value.includes(".")).map((value) => value.split(".").map(Number));
  const lasts = Array.from(groupBy(codes, ([parent]) => parent).values(), (group) =>
    Math.max(...group.map(([, child]) => child)),
  );
  const reachNine = lasts.filter((last) => last === 9).length;
  return reachNine < 2 && codes.length >= MIN_CODES_USED * lasts.reduce((sum, last) => sum + last, 0);
}

function guessDots(column: SetColumn, values: readonly string[], hasTree: boolean): Omit<Finding, "profile"> {
  const { dottedTree } = column.options;
  const canBe = values.every(isDottedCode) && values.some((value) => value.includes("."));
  if (dottedTree !== undefined || !canBe || wantsOrder(column))
    return { options: { dottedTree: dottedTree ?? false }, notes: [] };
  if (hasTree) return { options: { dottedTree: true }, notes: [] };
  const example = values.find((value) => value.includes(".")) ?? "";
  const under = `${quote(example)} lies under ${quote(example.slice(0, example.lastIndexOf(".")))}`;
  if (areTreeCodes(values, column.name)) {
    const note = columnNote("dotted-tree", column, `is read as a tree, in which ${under}`, {
      "Make no tree": { dottedTree: false },
    });
    return { options: { dottedTree: true }, notes: [note] };
  }
  const offer: Record<string, ColumnOptions> = {
    [`Make a tree, in which ${under}`]: { type: "nominal", dottedTree: true },
  };
  const inDoubt =
    !saysMeasure(column.name) && !saysGrade(column.name) && !values.some((value) => /\.0/.test(value));
  return {
    options: { dottedTree: false },
    notes: inDoubt ? [columnNote("no-dotted-tree", column, "is read as numbers", offer)] : [],
  };
}

/** Words on a scale, decimals and numbers named like grades are ordered. Other whole numbers may only name classes. */
function guessOrder(read: Profile, values: readonly string[]): Omit<Finding, "profile"> {
  const { column, format, whole } = read;
  const asked = wantsOrder(column);
  if (
    column.chosen.order ||
    column.options.bins ||
    (column.options.type && !asked) ||
    (asked && column.options.order)
  )
    return { options: {}, notes: [] };
  const noted = (options: ColumnOptions, finding: string) => ({
    options,
    notes: asked
      ? []
      : [columnNote("ordered-decision", column, finding, { "Give it no order": { type: "nominal" } })],
  });
  if (!format) {
    const ordered = orderOptions(column, values);
    return ordered?.order && !ordered.missingValues
      ? noted(ordered, `is ordered ${orderText(ordered.order)}`)
      : { options: {}, notes: [] };
  }
  if (asked || values.length < 3) return { options: {}, notes: [] };
  if (
    !whole ||
    read.words.length > 0 ||
    format.notation !== "number" ||
    format.unit !== "" ||
    saysGrade(column.name)
  )
    return noted({ type: "ordinal" }, "is ordered by its numbers");
  const offer = columnNote(
    "decision-order",
    column,
    "holds numbers, which are taken as classes with no order",
    { "Order them": { type: "ordinal" } },
  );
  return { options: {}, notes: [offer] };
}

/** A decision that is one mark or nothing would have a single class, and new cases for the rest. */
export function blankClassNotes(everyRow: Profile): Note[] {
  const { column } = everyRow;
  const mark = column.chosen.type || column.options.blank !== undefined ? undefined : soleMark(everyRow);
  if (mark === undefined) return [];
  const message = `${quote(column.name)} is ${quote(mark)} or empty. The rows where it is empty are taken as new cases, which leaves one class.`;
  const blank = blankName(mark);
  return [
    {
      code: "blank-class",
      message,
      fixes: [columnFix(`Make empty the class ${quote(blank)}`, column, { blank })],
    },
  ];
}

export function guessClasses(profile: Profile, hints: DecimalHints, hasTree: boolean): Finding {
  const { column } = profile;
  const numbers = guessNotation(profile, hints);
  const measured = numbers.profile.format !== undefined;
  if (
    column.options.bins ||
    (measured && !hasTree && !column.options.type && isMeasurement(numbers.profile))
  ) {
    const options: ColumnOptions = { ...numbers.options, type: "numeric", dottedTree: false };
    return { profile: numbers.profile, options, notes: [] };
  }
  const { values, foldCase } = distinctValues(profile, true);
  const dots = guessDots(column, values, hasTree);
  const read = measured && numbers.profile.wordRows === 0 ? numbers.profile : profile;
  const order =
    dots.options.dottedTree || (hasTree && !wantsOrder(column))
      ? { options: {}, notes: [] }
      : guessOrder(read, values);
  const type = wantsOrder(column) ? "ordinal" : "nominal";
  const options: ColumnOptions = {
    type,
    ignoreCase: foldCase,
    missingWords: column.options.missingWords,
    ...dots.options,
    ...order.options,
  };
  return { profile: read, options, notes: [...dots.notes, ...order.notes, ...missingWordNotes(column)] };
}

/** Named rows, criteria that have an order, and a last column that is one more of them. */
export function alternativesNotes(typed: Profile, decision: Profile, others: readonly Profile[]): Note[] {
  const { column, rows, format } = decision;
  const having = (role: string) => others.filter((other) => other.column.options.role === role);
  const criteria = having("condition").filter((other) => other.column.options.type !== "nominal");
  const valueCount = new Set(decision.numbers.filter((number) => !Number.isNaN(number))).size;
  const isCriterion =
    format &&
    !column.options.dottedTree &&
    column.name.length > 2 &&
    valueCount >= 2 &&
    (valueCount * 2 > rows.length || (saysMeasure(column.name) && valueCount > 2));
  const isNamed = having("id").some(({ wordRows }) => wordRows > 0);
  if (
    !isCriterion ||
    !isNamed ||
    having("count").length > 0 ||
    criteria.length * 2 <= having("condition").length
  )
    return [];
  const message = `The rows look like alternatives to rank, with ${quote(column.name)} as one more criterion, but it was taken as the decision.`;
  return [
    { code: "alternatives", message, fixes: [decisionFix(null, { ...decision, column: typed.column })] },
  ];
}
