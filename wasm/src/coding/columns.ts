/** Codes one condition, and describes any column. */

import type { ColumnDetail, ColumnType, Note } from "../api/table";
import type { Codes } from "../sheet/sheet";
import { textAt, unpackTexts } from "../sheet/texts";
import { splitPath } from "../tree/paths";
import { treeOver } from "./classes";
import type { CodedCondition } from "./coded";
import { strayError } from "./faults";
import { missingTexts } from "./missing";
import { distinctTexts, numberType, type Profile } from "./profile";
import { missingRows, numberValues, rowCodes, textValues, type Values } from "./values";

const MAX_LISTED_VALUES = 1000;
/** Past this many, the spellings of a column's numbers would take more memory than the numbers. */
const MAX_SPELT_NUMBERS = 20_000;

export function detailOf(profile: Profile, type: ColumnType, values?: Values): ColumnDetail {
  const { name, options } = profile.column;
  const { role = "ignore", direction } = options;
  const valueCount = values?.count ?? distinctTexts(profile).size;
  const detail: ColumnDetail = {
    name,
    role,
    type,
    ...(direction && type !== "nominal" && { direction }),
    weight: options.weight ?? 1,
    values: values && valueCount <= MAX_LISTED_VALUES ? unpackTexts(values.texts) : [],
    valueCount,
    missingCount: values
      ? missingRows(profile, values)
      : profile.rows.length - profile.numberRows - profile.wordRows,
    thresholds: type === "numeric",
    cuts: options.cuts ?? { method: "auto" },
  };
  if (values && profile.format && role !== "decision") {
    detail.format = profile.format;
    if (valueCount > 0 && profile.format.notation !== "points")
      detail.range = [values.numbers[0], values.numbers[valueCount - 1]];
  }
  return detail;
}

/** For a column that takes no part in the analysis. It never fails, and does not sort a long list of names. */
export function otherDetail(profile: Profile): ColumnDetail {
  if (profile.format && profile.wordRows === 0)
    return detailOf(profile, numberType(profile), numberValues(profile, MAX_LISTED_VALUES));
  const text = { ...profile, format: undefined };
  return detailOf(
    text,
    "nominal",
    profile.tally.length > 10 * MAX_LISTED_VALUES ? undefined : textValues(text, "nominal"),
  );
}

/** A condition's distinct values, and each row's code among them. */
export interface Cells {
  profile: Profile;
  values: Values;
  codes: Codes;
}

export function readCells(profile: Profile): Cells {
  const { column, format } = profile;
  const { type, tree } = column.options;
  if (format && profile.wordRows > 0) throw strayError(profile, format);
  const values = format
    ? numberValues(profile, format.notation === "number" && !tree ? MAX_SPELT_NUMBERS : undefined)
    : textValues(profile, type === "ordinal" ? type : "nominal");
  return { profile, values, codes: rowCodes(profile, values) };
}

function otherSpellings({ column, tally, format }: Profile, { texts, entryCodes, count }: Values): string[] {
  const spellings: string[] = [];
  if (format && format.notation !== "points") return spellings;
  tally.forEach((rows, entry) => {
    const [text, code] = [textAt(column.values, entry), entryCodes[entry]];
    if (rows > 0 && (code === count || text !== textAt(texts, code))) spellings.push(text);
  });
  return spellings.sort();
}

export function codeCondition(
  { profile, values, codes }: Cells,
  counts: Uint32Array,
  textbook: boolean,
): { condition: CodedCondition; detail: ColumnDetail; notes: Note[] } {
  const { column, format } = profile;
  const { type = "nominal", tree, blank, thresholds } = column.options;
  const detail = detailOf(profile, type, values);
  if (type === "ordinal") detail.thresholds = thresholds ?? (!textbook || detail.cuts.method !== "auto");
  const condition: CodedCondition = {
    name: column.name,
    type,
    direction: detail.direction ?? "none",
    weight: detail.weight,
    valueCount: values.count,
    values: values.texts,
    numbers: values.numbers,
    holdsNumbers: format?.notation === "number",
    codes,
    thresholds: detail.thresholds,
    cuts: detail.cuts,
    concepts: [],
    valueConcepts: new Uint32Array(0),
    format: {
      numbers: format,
      foldCase: values.foldCase,
      missingValues: missingTexts(column),
      blank,
      spellings: otherSpellings(profile, values),
    },
  };
  const notes = [...values.notes];
  if (tree?.trim() && type !== "numeric") {
    const names = unpackTexts(values.texts);
    const built = treeOver(column, { names, paths: names.map(splitPath), codes }, counts, tree);
    condition.concepts = detail.concepts = built.concepts;
    condition.valueConcepts = built.valueConcepts;
    notes.push(...built.notes);
  }
  return { condition, detail, notes };
}
