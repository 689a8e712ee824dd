/** Which of a column's cells are missing. */

import { isMissing } from "../sheet/numbers";
import { tidy } from "../sheet/words";
import type { SetColumn } from "./options";

/** The tidied texts that are missing in this column, whatever its type, beside those that always are. */
export function missingTexts({ options }: SetColumn): string[] {
  const { missingValues = [], missingWords = [], keepSpelling } = options;
  return [...missingValues.map(tidy), ...(keepSpelling ? [] : missingWords)];
}

export function missingTest(column: SetColumn): (text: string) => boolean {
  const listed = new Set(missingTexts(column));
  return (text) => isMissing(text) || listed.has(text);
}
