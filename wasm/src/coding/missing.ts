/** Which of a column's cells are missing. */

import type { Note } from "../api/table";
import { isMissing } from "../sheet/numbers";
import { unpackTexts } from "../sheet/texts";
import { quote, quoteList, tidy } from "../sheet/words";
import { columnFix, type SetColumn } from "./options";

/** What R, pandas and databases write in an empty cell of any column. */
const MARK = /^(?:NA|<NA>|NaN|nan|NULL|\\N)$/;
const HOLDS_MARK = /NA|NaN|nan|NULL|\\N/;

const known = new WeakMap<SetColumn, string[]>();

function findMarks({ values, codes, options }: SetColumn): string[] {
  if (options.keepSpelling || !HOLDS_MARK.test(values.joined)) return [];
  const used = new Uint8Array(values.ends.length);
  for (const code of codes) used[code] = 1;
  const texts = unpackTexts(values).flatMap((text, entry) => (used[entry] ? [tidy(text)] : []));
  // Among codes such as `EU` and `AS`, `NA` is one too.
  const others = texts.filter((text) => !MARK.test(text) && !isMissing(text));
  const amongCodes =
    others.length > 0 &&
    others.every((text) => /^[A-Z]{2,4}$/.test(text)) &&
    others.some((text) => text.length === 2 && text !== "NO");
  const isValue = (text: string) => options.order?.includes(text) || (amongCodes && text === "NA");
  return [...new Set(texts.filter((text) => MARK.test(text) && !isValue(text)))].sort();
}

function marksIn(column: SetColumn): string[] {
  const marks = known.get(column) ?? findMarks(column);
  known.set(column, marks);
  return marks;
}

/** The tidied texts that are missing in this column, whatever its type, beside those that always are. */
export function missingTexts(column: SetColumn): string[] {
  return [...(column.options.missingValues ?? []).map(tidy), ...marksIn(column)];
}

export function missingTest(column: SetColumn): (text: string) => boolean {
  const listed = new Set(missingTexts(column));
  return (text) => isMissing(text) || listed.has(text);
}

/** For a column of words, where such a mark could have been meant as a word. */
export function markNotes(column: SetColumn): Note[] {
  const marks = marksIn(column);
  if (marks.length === 0) return [];
  const message = `In ${quote(column.name)}, ${quoteList(marks)} was read as a missing cell.`;
  return [
    {
      code: "missing-marks",
      message,
      fixes: [columnFix("Keep it as a value", column, { keepSpelling: true })],
    },
  ];
}
