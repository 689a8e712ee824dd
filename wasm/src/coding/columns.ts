/** Codes one condition, and describes any column. */

import type { ColumnDetail, Note, Role } from "../api/table";
import type { Decimal } from "../sheet/numbers";
import { unpackTexts } from "../sheet/texts";
import { splitPath } from "../tree/paths";
import { treeOver } from "./classes";
import type { CodedCondition } from "./coded";
import { findNotation } from "./find-notation";
import { markNotes, missingTexts } from "./missing";
import { distinctTexts, type Profile } from "./profile";
import { conditionTyping, plainTyping, type Typing } from "./types";
import { missingRows, numberValues, rowCodes, textValues, type Values } from "./values";

const MOST_LISTED_VALUES = 1000;
/** Past this many, the spellings of a column's numbers would take more memory than the numbers. */
const MOST_SPELT_NUMBERS = 20_000;

function valuesOf(profile: Profile, { type, holdsNumbers }: Typing, mostTexts = MOST_SPELT_NUMBERS): Values {
  return holdsNumbers
    ? numberValues(profile, profile.column.options.tree ? undefined : mostTexts)
    : textValues(profile, type === "ordinal" ? "ordinal" : "nominal");
}

export function detailOf(
  profile: Profile,
  role: Role,
  typing: Omit<Typing, "notes">,
  values?: Values,
): ColumnDetail {
  const { name, options } = profile.column;
  const { type, holdsNumbers } = typing;
  const valueCount = values?.count ?? distinctTexts(profile).size;
  const detail: ColumnDetail = {
    name,
    role,
    type,
    ...(options.direction && type !== "nominal" && { direction: options.direction }),
    weight: options.weight ?? 1,
    values: values && valueCount <= MOST_LISTED_VALUES ? unpackTexts(values.texts) : [],
    valueCount,
    missingCount: values
      ? missingRows(profile, values)
      : profile.rows.length - profile.numberRows - profile.wordRows,
    thresholds: type === "numeric" || (type === "ordinal" && options.thresholds === true),
    cuts: options.cuts ?? { method: "auto" },
  };
  if (values && holdsNumbers && valueCount > 0)
    detail.range = [values.numbers[0], values.numbers[valueCount - 1]];
  return detail;
}

/** For a column that takes no part in the analysis. It never fails, and does not sort a long list of names. */
export function otherDetail(profile: Profile, role: Role): ColumnDetail {
  const unordered = { ...profile, column: { ...profile.column, chosen: {} } };
  const typing = plainTyping(unordered);
  const tooLong = !typing.holdsNumbers && profile.words.length > 10 * MOST_LISTED_VALUES;
  return detailOf(profile, role, typing, tooLong ? undefined : valuesOf(unordered, typing));
}

export function codeCondition(
  typed: Profile,
  decimal: Decimal,
  counts: Uint32Array,
): { condition: CodedCondition; detail: ColumnDetail; notes: Note[] } {
  const { column } = typed;
  const { profile, notation, notes } = findNotation(typed);
  const typing = conditionTyping(profile);
  const values = valuesOf(profile, typing, notation && Number.POSITIVE_INFINITY);
  const detail = detailOf(profile, "condition", typing, values);
  const { tree } = column.options;
  const holdsNumbers = typing.holdsNumbers && !notation;
  if (notation) delete detail.range;
  const condition: CodedCondition = {
    name: column.name,
    type: detail.type,
    direction: detail.direction ?? "none",
    weight: detail.weight,
    valueCount: values.count,
    values: values.texts,
    numbers: values.numbers,
    holdsNumbers,
    codes: rowCodes(profile, values),
    thresholds: detail.thresholds,
    cuts: detail.cuts,
    concepts: [],
    valueConcepts: new Uint32Array(0),
    format: {
      decimal,
      unit: profile.unit,
      notation,
      foldCase: values.foldCase,
      missingValues: missingTexts(column),
    },
  };
  notes.push(...typing.notes, ...values.notes, ...(typed.wordRows > 0 ? markNotes(column) : []));
  if (tree?.trim() && detail.type !== "numeric") {
    const names = unpackTexts(values.texts);
    const built = treeOver(
      column,
      { names, paths: names.map(splitPath), codes: condition.codes },
      counts,
      tree,
    );
    condition.concepts = detail.concepts = built.concepts;
    condition.valueConcepts = built.valueConcepts;
    notes.push(...built.notes);
  }
  return { condition, detail, notes };
}
