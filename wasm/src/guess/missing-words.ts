/** Whether `NA` and its like are missing cells in a column of words, or words themselves. */

import type { Note } from "../api/table";
import { columnFix, type SetColumn } from "../coding/options";
import { isMissing } from "../sheet/numbers";
import { unpackTexts } from "../sheet/texts";
import { quote, quoteList, tidy } from "../sheet/words";

/** What R, pandas and databases write in an empty cell of any column. */
const MARK = /^(?:NA|<NA>|NaN|nan|NULL|\\N)$/;
const HOLDS_MARK = /NA|NaN|nan|NULL|\\N/;

export function guessMissingWords({ values, codes, options }: SetColumn): string[] {
  if (options.missingWords) return options.missingWords;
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

export function missingWordNotes(column: SetColumn): Note[] {
  const { missingWords = [] } = column.options;
  if (missingWords.length === 0 || column.chosen.missingWords) return [];
  const message = `In ${quote(column.name)}, ${quoteList(missingWords)} was read as a missing cell.`;
  return [
    {
      code: "missing-marks",
      message,
      fixes: [columnFix("Keep it as a value", column, { missingWords: [] })],
    },
  ];
}
