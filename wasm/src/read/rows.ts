/** What every format is turned into before it becomes a sheet: rows of cells, each with its line. */

import { RoughcutError } from "../api/error";
import { isBlank } from "../sheet/words";

export interface Row {
  cells: string[];
  /** From 1. */
  line: number;
}

/** Hands over each row in turn, empty ones too. */
export type RowSource = (take: (cells: string[], line: number) => void) => void;

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => count + (isBlank(cell) ? 0 : 1), 0);
}

/** The commonest of the numbers, and the share of them that it makes up. The earliest wins a tie. */
export function commonest(numbers: readonly number[]): { value: number; share: number } {
  const tally = new Map<number, number>();
  for (const number of numbers) tally.set(number, (tally.get(number) ?? 0) + 1);
  let best = { value: 0, share: 0 };
  for (const [value, count] of tally) {
    if (count / numbers.length > best.share) best = { value, share: count / numbers.length };
  }
  return best;
}

/** The commonest width of two cells or more, and the share of all the rows that have it. */
export function usualWidth(rows: readonly (readonly string[])[]): { width: number; share: number } {
  const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
  const { value, share } = commonest(widths);
  return { width: value, share: (share * widths.length) / Math.max(rows.length, 1) };
}

/** Walks a text whose lines end in `\n`, without splitting it all at once. */
export function* linesOf(text: string): Generator<[text: string, line: number]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    yield [text.slice(start, end), line];
    start = end + 1;
  }
}

/** The first lines that are not empty: enough to tell the format by. */
export function sampleLines(text: string): string[] {
  const sample: string[] = [];
  let length = 0;
  for (const [line] of linesOf(text)) {
    if (isBlank(line)) continue;
    length += line.length;
    if (sample.push(line) === 60 || length > 2 ** 20) break;
  }
  return sample;
}

export function withPlainLineEnds(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export function lineError(code: string, line: number, problem: string): RoughcutError {
  return new RoughcutError(code, `Line ${line} ${problem}`, { place: { line } });
}

export function widthError(line: number, found: number, wanted: number): RoughcutError {
  const cure =
    found > wanted
      ? "Remove the extra ones, or put quotes around a cell that holds the separator."
      : "Add the missing ones; write ? for a value that is not known.";
  const cells = found === 1 ? "1 cell" : `${found} cells`;
  return lineError("row-length", line, `has ${cells}, but the table has ${wanted} columns. ${cure}`);
}
