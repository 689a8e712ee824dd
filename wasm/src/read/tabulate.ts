/** Turns rows of cells into a sheet: checks each row, and sets aside what is not data. */

import { RoughcutError } from "../api/error";
import { limits } from "../api/limits";
import type { Reading, ReadResult } from "../api/table";
import { SheetBuilder } from "../sheet/builder";
import { removeRows } from "../sheet/edit";
import { checkSize, type Sheet, type SheetColumn } from "../sheet/sheet";
import { isBlank, quoteList, uniqueNames } from "../sheet/words";
import { type Dialect, type Heading, readHeading } from "./heading";
import { endsInSums, insertedKind, type Margin, marginKind, weightsIn } from "./margins";
import { commonest, type Row, type RowSource, widthError } from "./rows";
import { emptyLineNotes, MAX_NOTED, type SkipKind, skipNotes } from "./skipped";

/** How many rows are seen before the layout is settled, and how many are held back in case they are the last. */
const HEAD_ROWS = 200;
const TAIL_ROWS = 8;

class Table {
  readonly heading: Heading;
  private readonly kept: Set<number>;
  private readonly builder: SheetBuilder;
  private readonly names: string[];
  /** A second length that rows may have, when they or the header end in a spare separator. */
  private readonly otherLength: number;
  private readonly tail: Row[] = [];
  private readonly skipped = new Map<SkipKind, Row[]>();

  constructor(
    head: Row[],
    reading: Reading,
    private readonly dialect: Dialect,
  ) {
    this.kept = new Set(reading.keepLines);
    this.heading = readHeading(head, reading, dialect);
    const { header, names, body } = this.heading;
    this.names = uniqueNames(names);
    this.builder = new SheetBuilder(names.length);
    const usual = commonest(body.map(({ cells }) => cells.length)).value;
    this.otherLength = (header ?? body[0].cells).slice(usual).every(isBlank) ? usual : names.length;
    const isValue = (column: number, text: string) =>
      body.slice(1).some(({ cells }) => cells[column] === text);
    const weighted = header && body.length > 1 && this.marginOf(body[0], undefined, isValue) === "weights";
    if (weighted) this.skip(body[0], "weights");
    for (const row of body.slice(weighted ? 1 : 0)) this.push(row);
  }

  push(row: Row): void {
    if (this.tail.push(row) > TAIL_ROWS) this.add(this.tail.shift() as Row);
  }

  private innerKind({ cells }: Row): SkipKind | undefined {
    const { header } = this.heading;
    if (cells.length !== this.names.length && cells[0].startsWith("# ")) return "footnote";
    const repeats = header && header.length > 2 && header.every((name, at) => name === cells[at]);
    return repeats ? "header" : insertedKind(cells);
  }

  private add(row: Row): void {
    const { cells, line } = row;
    const kind = this.innerKind(row);
    if (kind && !this.kept.has(line)) {
      this.skip(row, kind);
      return;
    }
    const width = this.names.length;
    const mayEndEarly = this.dialect.rowsEndEarly || this.heading.flagLine !== undefined;
    const fits =
      cells.length === width ||
      (mayEndEarly && cells.length < width) ||
      (cells.length === this.otherLength && cells.slice(width).every(isBlank));
    if (!fits) throw widthError(line, cells.length, width);
    this.builder.add(cells);
  }

  private skip(row: Row, kind: SkipKind): void {
    const rows = this.skipped.get(kind) ?? [];
    checkSize(rows.push(row), this.names.length);
    this.skipped.set(kind, rows);
  }

  private marginOf(row: Row, before: Row | undefined, isValue: (column: number, text: string) => boolean) {
    if (this.kept.has(row.line)) return undefined;
    return marginKind(row, { width: this.names.length, before, isValue });
  }

  private finishRows(): Sheet {
    const { tail, builder } = this;
    const margins: [Row, Margin][] = [];
    while (tail.length > 1) {
      const row = tail[tail.length - 1];
      const isValue = (column: number, text: string) =>
        builder.has(column, text) || tail.some((other) => other !== row && other.cells[column] === text);
      const kind = this.marginOf(row, tail[tail.length - 2], isValue);
      if (!kind) break;
      margins.unshift([row, kind]);
      tail.pop();
    }
    for (const row of tail) this.add(row);
    for (const [row, kind] of margins) this.skip(row, kind);
    const sheet = builder.finish(this.names);
    const last = tail.at(-1);
    if (!last || this.kept.has(last.line) || !endsInSums(sheet, last)) return sheet;
    this.skip(last, "total");
    return removeRows(sheet, [sheet.rowCount - 1]);
  }

  finish(): ReadResult {
    const { rowCount, columns: all } = this.finishRows();
    const { header, names, notes } = this.heading;
    for (const [kind, rows] of this.skipped) notes.push(...skipNotes(rows, kind, this.kept));
    const weightRow = this.skipped.get("weights")?.at(-1);
    const weights = weightRow ? weightsIn(weightRow, this.names) : [];
    const columns: SheetColumn[] = [];
    const renamed: string[] = [];
    all.forEach((column, index) => {
      if (names[index] === "" && isBlank(column.values.joined)) return;
      if (header && names[index] !== column.name) renamed.push(column.name);
      const declared = { ...this.dialect.declared?.[index], ...this.heading.declared[index] };
      if (weights[index] >= 0) declared.weight = weights[index];
      // Spreadsheets separate with semicolons where the comma is the decimal mark.
      if (this.dialect.separator === ";" && /\d[.,]\d{3}/.test(column.values.joined)) declared.decimal = ",";
      columns.push(Object.keys(declared).length > 0 ? { ...column, declared } : column);
    });
    if (renamed.length > 0) {
      const message = `Columns with no name, or with another's name, are now called ${quoteList(renamed)}.`;
      notes.push({ code: "renamed-columns", message });
    }
    return { sheet: { rowCount, columns }, notes };
  }
}

/** A spreadsheet whose whole rows are formatted saves thousands of empty cells after the last column. */
function withinLimit(cells: string[]): string[] {
  if (cells.length <= limits.columns) return cells;
  checkSize(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
  return cells.slice(0, limits.columns);
}

export function tabulate(source: RowSource, reading: Reading, dialect: Dialect = {}): ReadResult {
  const head: Row[] = [];
  let table: Table | undefined;
  const empty: number[] = [];
  let emptyCount = 0;
  // Empty lines before the first row and after the last are not worth a note.
  let emptyWithin = 0;
  source((cells, line) => {
    if (cells.every(isBlank)) {
      if (head.length > 0 && emptyCount++ <= MAX_NOTED) empty.push(line);
      return;
    }
    emptyWithin = emptyCount;
    const row = { cells: withinLimit(cells), line };
    if (table) table.push(row);
    else if (head.push(row) === HEAD_ROWS) table = new Table(head, reading, dialect);
  });
  if (head.length === 0)
    throw new RoughcutError("empty", "There is no table here. Paste some cells or open a file.");
  table ??= new Table(head, reading, dialect);
  const { sheet, notes } = table.finish();
  const { flagLine } = table.heading;
  const lines = empty.slice(0, emptyWithin);
  const skipped = lines.filter((line) => line !== flagLine);
  return {
    sheet,
    notes: [...notes, ...emptyLineNotes(skipped, emptyWithin - lines.length + skipped.length)],
  };
}
