/** One column on its own, read as the study reads it: for sorting and for exports. */

import type { ColumnOptions, NumberFormat, Sheet } from "../api/table";
import { missingTest } from "../coding/missing";
import { applyOptions } from "../coding/options";
import { entryText, profileColumn } from "../coding/profile";
import { isMissingNumber } from "../sheet/numbers";
import { looseNumber } from "../sheet/quantities";
import { allRows } from "../sheet/sheet";
import { compareTexts, fold, naturalKey, tidy } from "../sheet/words";
import type { Finding } from "./finding";
import { guessNotation } from "./notation";
import { guessType } from "./types";

function readColumn(sheet: Sheet, index: number, options: ColumnOptions): Finding {
  const source = sheet.columns[index];
  const [column] = applyOptions({ ...sheet, columns: [source] }, { columns: { [source.name]: options } });
  return guessNotation(profileColumn(column, allRows(sheet)), {});
}

/** The number of each entry in the column's dictionary, NaN where it has none. Nothing for a column of text. */
export function columnNumbers(
  sheet: Sheet,
  column: number,
  options: ColumnOptions = {},
): { format: NumberFormat; numbers: Float64Array } | undefined {
  const { format, numbers } = readColumn(sheet, column, options).profile;
  return format && { format, numbers };
}

/**
 * The rows in the order of one column: by its numbers or its order, then other texts, and missing cells always
 * last. Ties keep their order.
 */
export function sortedRows(
  sheet: Sheet,
  index: number,
  descending: boolean,
  options: ColumnOptions = {},
): Uint32Array {
  const found = readColumn(sheet, index, options);
  const { column, format, numbers } = found.profile;
  const order = column.options.order ?? guessType(found).options.order ?? [];
  const places = new Map(
    column.options.type === "nominal" ? [] : order.map((value, place) => [fold(tidy(value)), place]),
  );
  const missing = missingTest(column);
  const keys = Array.from(numbers, (read, code) => {
    if (format && !Number.isNaN(read)) return { code, kind: 0, number: read, text: "" };
    const text = entryText(column, code);
    if (missing(text) || (format && isMissingNumber(text))) return { code, kind: 2, number: 0, text: "" };
    const number =
      places.size > 0 ? (places.get(fold(text)) ?? Number.NaN) : format ? read : looseNumber(text);
    return Number.isNaN(number)
      ? { code, kind: 1, number: 0, text: naturalKey(text) }
      : { code, kind: 0, number, text: "" };
  });
  const sign = descending ? -1 : 1;
  const compare = (a: (typeof keys)[0], b: (typeof keys)[0]) =>
    a.kind - b.kind || sign * (a.number - b.number || compareTexts(a.text, b.text));
  keys.sort(compare);
  const ranks = new Uint32Array(keys.length);
  keys.forEach((key, at) => {
    ranks[key.code] = at > 0 && compare(keys[at - 1], key) === 0 ? ranks[keys[at - 1].code] : at;
  });
  // Rank and row fit one float, which sorts natively.
  const packed = Float64Array.from(column.codes, (code, row) => ranks[code] * sheet.rowCount + row).sort();
  return Uint32Array.from(packed, (key) => key % sheet.rowCount);
}
