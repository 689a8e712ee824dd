/** Blocks of cells, on rows that a sort may have scattered over the sheet. */

import { cellAt, fold, type Sheet, setCells, textAt, tidy } from "roughcut";
import { indicesOf, type Span } from "./geometry";

/** Writes each line of the block into its row of `rows`. Lines beyond those become new rows. */
export function writeBlock(sheet: Sheet, rows: number[], column: number, block: string[][]): Sheet {
  const targets = block.map((_, line) => rows[line] ?? sheet.rowCount + line - rows.length);
  const first = targets.reduce((least, row) => Math.min(least, row));
  const last = targets.reduce((most, row) => Math.max(most, row));
  // An empty line leaves its row as it is, so scattered rows still take a single edit.
  const spread = new Array<string[]>(last - first + 1).fill([]);
  targets.forEach((row, line) => {
    spread[row - first] = block[line];
  });
  return setCells(sheet, first, column, spread);
}

/** The cells as a spreadsheet copies them. */
export function blockText(sheet: Sheet, rows: number[], columns: Span, withNames: boolean): string {
  const indices = indicesOf(columns);
  const line = (cells: string[]) =>
    cells.map((text) => (/[\t\r\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)).join("\t");
  const lines = rows.map((row) => line(indices.map((column) => cellAt(sheet, row, column))));
  if (withNames) lines.unshift(line(indices.map((column) => sheet.columns[column].name)));
  return lines.join("\n");
}

/** The commas of `$1,200,000`. */
const THOUSANDS = /(?<=\d),(?=(?:\d\d,)*\d{3}(?!\d))/g;

/**
 * Whether a text is lines of CSV or Markdown, which no one means to put whole into the cells of one column. A mark
 * that the column's own `cells` hold separates nothing.
 */
export function looksLikeCsv(text: string, cells = ""): boolean {
  const lines = text.trimStart().slice(0, 50_000).split("\n", 4).filter(Boolean);
  const held = cells.slice(0, 50_000).replace(THOUSANDS, "");
  const marks = [",", ";", "|"].filter((mark) => !held.includes(mark));
  const parted = (line: string) => !line.includes("\t") && marks.some((mark) => line.includes(mark));
  const first = (lines[0] ?? "").slice(0, 500).replace(THOUSANDS, "");
  return lines.length > 1 && lines.every(parted) && /\p{L}[^,;|]*[,;|]\S|[,;|].*[,;|]/u.test(first);
}

/** Tells whether some cell of the named columns holds a value, in any spelling. */
export function heldValues(sheet: Sheet, names: string[]): (value: string) => boolean {
  const held = new Set<string>();
  for (const { values, codes } of sheet.columns.filter(({ name }) => names.includes(name))) {
    for (const code of new Set(codes)) held.add(fold(tidy(textAt(values, code))));
  }
  return (value) => held.has(fold(value));
}
