/** Edits for the grid. Each returns a new sheet that shares the columns it did not touch. */

import { SheetBuilder } from "./builder";
import { allRows, type Codes, cellAt, checkSize, makeCodes, type Sheet, type SheetColumn } from "./sheet";
import { packTexts, type Texts, unpackTexts } from "./texts";
import { defaultColumnName, freeName, tidy, uniqueNames } from "./words";

/** A longer dictionary is not searched on an edit: the text is just added to it. */
const SEARCHED_VALUES = 4096;

export function sheetFromRows(names: string[], rows: string[][]): Sheet {
  const builder = new SheetBuilder(names.length);
  for (const row of rows) builder.add(row);
  return builder.finish(uniqueNames(names.map(tidy)));
}

/** The dictionary with the texts in it, and their codes. */
function withTexts(values: Texts, texts: string[]): { values: Texts; added: number[] } {
  const count = values.ends.length;
  const known = new Map((count <= SEARCHED_VALUES ? unpackTexts(values) : []).map((text, at) => [text, at]));
  const fresh: string[] = [];
  const added = texts.map((text) => {
    const code = known.get(text) ?? count + fresh.push(text) - 1;
    known.set(text, code);
    return code;
  });
  if (fresh.length === 0) return { values, added };
  const more = packTexts(fresh);
  const ends = new Uint32Array(count + fresh.length);
  ends.set(values.ends);
  ends.set(
    more.ends.map((end) => end + values.joined.length),
    count,
  );
  return { values: { joined: values.joined + more.joined, ends }, added };
}

/** Puts `texts` in place of the `removed` cells from row `at`. */
function splice(column: SheetColumn, at: number, removed: number, texts: string[]): SheetColumn {
  const { values, added } = withTexts(column.values, texts);
  const codes = makeCodes(column.codes.length - removed + texts.length, values.ends.length);
  codes.set(column.codes.subarray(0, at));
  codes.set(added, at);
  codes.set(column.codes.subarray(at + removed), at + texts.length);
  return { ...column, values, codes };
}

/** Writes a block of cells with its corner at `row` and `column`, adding rows and columns as needed. */
export function setCells(sheet: Sheet, row: number, column: number, block: string[][]): Sheet {
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (width === 0) return sheet;
  const rowCount = Math.max(sheet.rowCount, row + block.length);
  checkSize(rowCount, Math.max(sheet.columns.length, column + width));
  let grown = insertRows(sheet, sheet.rowCount, new Array(rowCount - sheet.rowCount).fill([]));
  while (grown.columns.length < column + width) grown = insertColumn(grown, grown.columns.length, "");
  const columns = grown.columns.map((old, index) => {
    if (index < column || index >= column + width) return old;
    const texts = block.map((cells, at) => cells[index - column] ?? cellAt(grown, row + at, index));
    return splice(old, row, block.length, texts);
  });
  return { rowCount, columns };
}

/** Cells that a row lacks are empty. */
export function insertRows(sheet: Sheet, at: number, rows: string[][]): Sheet {
  if (rows.length === 0) return sheet;
  const rowCount = sheet.rowCount + rows.length;
  checkSize(rowCount, sheet.columns.length);
  const columns = sheet.columns.map((column, index) => {
    const texts = rows.map((cells) => cells[index] ?? "");
    return splice(column, Math.min(at, sheet.rowCount), 0, texts);
  });
  return { rowCount, columns };
}

export function removeRows(sheet: Sheet, rows: Iterable<number>): Sheet {
  const removed = new Uint8Array(sheet.rowCount);
  for (const row of rows) removed[row] = 1;
  const kept = allRows(sheet).filter((row) => !removed[row]);
  const columns = sheet.columns.map((column) => {
    const codes = makeCodes(kept.length, column.values.ends.length);
    for (let row = 0; row < kept.length; row++) codes[row] = column.codes[kept[row]];
    return { ...column, codes };
  });
  return { rowCount: kept.length, columns };
}

function nameAmong(others: readonly SheetColumn[], name: string, index: number): string {
  return freeName(tidy(name) || defaultColumnName(index), new Set(others.map((column) => column.name)));
}

/** A name that is empty or taken is replaced by a free one. */
export function insertColumn(sheet: Sheet, at: number, name: string): Sheet {
  checkSize(sheet.rowCount, sheet.columns.length + 1);
  const codes: Codes = new Uint8Array(sheet.rowCount);
  const column = { name: nameAmong(sheet.columns, name, at), values: packTexts([""]), codes };
  return { ...sheet, columns: sheet.columns.toSpliced(at, 0, column) };
}

export function removeColumn(sheet: Sheet, column: number): Sheet {
  return { ...sheet, columns: sheet.columns.toSpliced(column, 1) };
}

/** A name that is empty or taken is replaced by a free one. */
export function renameColumn(sheet: Sheet, column: number, name: string): Sheet {
  const free = nameAmong(sheet.columns.toSpliced(column, 1), name, column);
  return { ...sheet, columns: sheet.columns.with(column, { ...sheet.columns[column], name: free }) };
}

/** Replaces every cell of the column that reads `from`, spacing aside. */
export function replaceValue(sheet: Sheet, column: number, from: string, to: string): Sheet {
  const old = sheet.columns[column];
  const wanted = tidy(from);
  const replace = (text: string) => (tidy(text) === wanted ? to : text);
  const values = packTexts(unpackTexts(old.values).map(replace));
  const order = old.declared?.order && [...new Set(old.declared.order.map(replace))];
  const changed = order ? { ...old, values, declared: { ...old.declared, order } } : { ...old, values };
  return { ...sheet, columns: sheet.columns.with(column, changed) };
}
