/** Where the grid's rows and columns lie, and which of them are in view. */

import { type Sheet, type SheetColumn, textAt } from "roughcut";

export const ROW_HEIGHT = 28;
export const HEADER_HEIGHT = 42;
/** Browsers cannot lay out a box much taller. Past it, one pixel of scrolling moves the rows by more than one. */
const TALLEST = 15_000_000;
const SPARE_ROWS = 4;
const SPARE_WIDTH = 120;
const [NARROWEST, WIDEST, LETTER_WIDTH, PADDING] = [76, 220, 7.4, 28];
const CAPTION_SCALE = 0.9;
const SAMPLED_VALUES = 24;

/** From `start` up to, but not including, `end`. */
export type Span = [start: number, end: number];

export function indicesOf([start, end]: Span): number[] {
  return Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
}

function naturalWidth({ name, values }: SheetColumn, caption: string): number {
  let letters = Math.max(name.length, caption.length * CAPTION_SCALE);
  const sampled = Math.min(values.ends.length, SAMPLED_VALUES);
  for (let code = 0; code < sampled; code++) letters = Math.max(letters, textAt(values, code).length);
  return Math.min(WIDEST, Math.max(NARROWEST, letters * LETTER_WIDTH + PADDING));
}

/** The left edge of each column, then the right edge of the last. Columns stretch to fill `width`. */
export function columnEdges({ columns, rowCount }: Sheet, captions: string[], width: number): number[] {
  const gutter = 36 + 8 * Math.max(3, String(rowCount).length);
  const widths = columns.map((column, index) => naturalWidth(column, captions[index]));
  const stretch = Math.max(1, (width - gutter) / widths.reduce((sum, each) => sum + each, 0));
  const edges = [gutter];
  for (const each of widths) edges.push(edges[edges.length - 1] + each * stretch);
  return edges.map(Math.floor);
}

export function columnsInView(edges: number[], left: number, width: number): Span {
  const start = edges.findLastIndex((edge) => edge <= left - SPARE_WIDTH);
  const end = edges.findIndex((edge) => edge >= left + width + SPARE_WIDTH);
  return [Math.max(0, start), end < 0 ? edges.length - 1 : end];
}

/** The `scrollLeft` nearest to `left` that shows the column. The row numbers cover the first `edges[0]` pixels. */
export function leftShowing(edges: number[], column: number, left: number, width: number): number {
  return Math.min(edges[column] - edges[0], Math.max(left, edges[column + 1] - width));
}

/** The vertical layout of `count` rows under the header, in a box `height` tall. */
export function rowLayout(count: number, height: number) {
  const room = Math.max(ROW_HEIGHT, height - HEADER_HEIGHT);
  const full = count * ROW_HEIGHT;
  const bodyHeight = Math.min(full, TALLEST);
  const scale = full > TALLEST ? (full - room) / (TALLEST - room) : 1;
  return {
    bodyHeight,
    inView(top: number): Span {
      const first = Math.floor((Math.min(top, Math.max(0, bodyHeight - room)) * scale) / ROW_HEIGHT);
      const end = first + Math.ceil(room / ROW_HEIGHT) + 1 + SPARE_ROWS;
      return [Math.max(0, first - SPARE_ROWS), Math.min(count, end)];
    },
    offsetOf: (row: number, top: number) => row * ROW_HEIGHT - top * (scale - 1),
    topShowing(row: number, top: number): number {
      const least = Math.ceil(((row + 1) * ROW_HEIGHT - room) / scale);
      return Math.min(Math.floor((row * ROW_HEIGHT) / scale), Math.max(top, least));
    },
    pageRows: Math.max(1, Math.floor(room / ROW_HEIGHT) - 1),
  };
}
