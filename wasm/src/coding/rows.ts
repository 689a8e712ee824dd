/** Which rows take part, and whether they are few enough for a textbook's defaults. */

import type { Codes } from "../sheet/sheet";

/** A textbook table has fewer distinct rows than this. */
const TEXTBOOK_ROWS = 30;

/** Sets to 0 the count of each row whose cell in this column is missing. */
export function dropMissing(counts: Uint32Array, codes: Codes, missingCode: number): void {
  for (let row = 0; row < counts.length; row++) {
    if (codes[row] === missingCode) counts[row] = 0;
  }
}

/** Takes the codes of each condition and of the decision. */
export function isTextbook(counts: Uint32Array, columns: Codes[]): boolean {
  const distinct: number[] = [];
  for (let row = 0; row < counts.length && distinct.length < TEXTBOOK_ROWS; row++) {
    const isSame = (other: number) => columns.every((codes) => codes[row] === codes[other]);
    if (counts[row] > 0 && !distinct.some(isSame)) distinct.push(row);
  }
  return distinct.length < TEXTBOOK_ROWS;
}
