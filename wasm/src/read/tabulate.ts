/** Turns rows of cells into a sheet: finds the header, checks each row, and sets aside what is not data. */

import { RoughcutError } from "../api/error";
import type { ColumnOptions, Note, Reading, ReadResult } from "../api/table";
import { SheetBuilder } from "../sheet/builder";
import { checkSize, type SheetColumn } from "../sheet/sheet";
import { isBlank, quote, quoteList, tidy, uniqueNames } from "../sheet/words";
import { looksLikeHeader, titleCount } from "./header";
import { type Margin, marginKind, weightsIn } from "./margins";
import { orangeHeader } from "./orange";
import { commonest, type Row, type RowSource, widthError } from "./rows";

/** How many rows are seen before the layout is settled, and how many are held back in case they are the last. */
const HEAD_ROWS = 200;
const TAIL_ROWS = 8;
const EMPTY_LINE_NOTES = 3;

const SKIPPED = {
  title: "looks like a title, and was skipped",
  header: "repeats the column names, and was skipped",
  total: "looks like a row of totals, and was skipped",
  footnote: "looks like a remark, and was skipped",
  weights: "was read as the columns' weights",
};

class Table {
  readonly notes: Note[] = [];
  private readonly kept: Set<number>;
  private readonly builder: SheetBuilder;
  private readonly header?: string[];
  private readonly names: string[];
  private readonly declared: ColumnOptions[];
  /** A second length that rows may have, when they or the header end in a spare separator. */
  private readonly otherLength: number;
  private readonly tail: Row[] = [];
  /** The line of an Orange header's flags, which may be empty. */
  readonly flagLine?: number;

  constructor(head: Row[], reading: Reading, isTabFile: boolean) {
    this.kept = new Set(reading.keepLines);
    for (const title of head.splice(0, titleCount(head, this.kept))) this.skip(title, "title");
    const [first, ...rest] = head;
    const width = first.cells.length;
    const orange = reading.header === false ? undefined : orangeHeader(first, rest, isTabFile);
    this.flagLine = orange?.lastLine;
    const named = reading.header ?? (orange !== undefined || looksLikeHeader(first.cells, rest));
    if (named) this.header = first.cells;
    else if (reading.header === undefined) {
      this.notes.push({
        code: "no-header",
        message: "The first row looks like data, so the columns were given names.",
        fixes: [{ label: "Use it as the names", options: { reading: { header: true } } }],
      });
    }
    this.names = uniqueNames(first.cells.map((cell) => (named ? tidy(cell) : "")));
    this.declared = orange?.declared ?? [];
    this.builder = new SheetBuilder(width);

    const body = named ? rest.filter(({ line }) => line > (this.flagLine ?? 0)) : head;
    const usual = commonest(body.map(({ cells }) => cells.length)).value;
    this.otherLength = first.cells.slice(usual).every(isBlank) ? usual : width;
    const isValue = (column: number, text: string) =>
      body.slice(1).some(({ cells }) => cells[column] === text);
    if (named && body.length > 1 && this.marginOf(body[0], 0, isValue) === "weights") {
      this.setAside(body[0], "weights");
      body.shift();
    }
    for (const row of body) this.push(row);
  }

  push(row: Row): void {
    if (this.tail.push(row) > TAIL_ROWS) this.add(this.tail.shift() as Row);
  }

  private add(row: Row): void {
    const { cells, line } = row;
    const { header, names } = this;
    if (cells.length !== names.length) {
      if (cells[0].startsWith("# ") && !this.kept.has(line)) {
        this.skip(row, "footnote");
        return;
      }
      const fits = cells.length === this.otherLength && cells.slice(names.length).every(isBlank);
      if (!fits) throw widthError(line, cells.length, names.length);
    }
    const repeatsHeader =
      header && cells[0] === header[0] && header.length > 2 && header.every((name, at) => name === cells[at]);
    if (repeatsHeader && !this.kept.has(line)) this.skip(row, "header");
    else this.builder.add(cells);
  }

  private skip({ cells, line }: Row, kind: keyof typeof SKIPPED): void {
    const start = quote(cells.find((cell) => !isBlank(cell))?.trim() ?? "");
    this.notes.push({
      code: kind === "weights" ? "weight-row" : `skipped-${kind}`,
      message: `Line ${line} (${start}) ${SKIPPED[kind]}.`,
      fixes: [{ label: "Keep the line", options: { reading: { keepLines: [...this.kept, line] } } }],
    });
  }

  private marginOf(row: Row, lineBefore: number, isValue: (column: number, text: string) => boolean) {
    if (this.kept.has(row.line)) return undefined;
    return marginKind(row, { width: this.names.length, afterGap: row.line > lineBefore + 1, isValue });
  }

  private setAside(row: Row, kind: Margin): void {
    this.skip(row, kind);
    if (kind !== "weights") return;
    weightsIn(row, this.names).forEach((weight, column) => {
      if (!Number.isNaN(weight)) this.declared[column] = { ...this.declared[column], weight };
    });
  }

  finish(): ReadResult {
    const { tail, builder } = this;
    const margins: [Row, Margin][] = [];
    while (tail.length > 1) {
      const row = tail[tail.length - 1];
      const isValue = (column: number, text: string) =>
        builder.has(column, text) || tail.some((other) => other !== row && other.cells[column] === text);
      const kind = this.marginOf(row, tail[tail.length - 2].line, isValue);
      if (!kind) break;
      margins.unshift([row, kind]);
      tail.pop();
    }
    for (const row of tail) this.add(row);
    for (const [row, kind] of margins) this.setAside(row, kind);

    const { rowCount, columns: all } = builder.finish(this.names);
    const columns: SheetColumn[] = [];
    const renamed: string[] = [];
    all.forEach((column, index) => {
      const given = tidy(this.header?.[index] ?? "");
      if (given === "" && isBlank(column.values.joined)) return;
      if (this.header && given !== column.name) renamed.push(column.name);
      columns.push(this.declared[index] ? { ...column, declared: this.declared[index] } : column);
    });
    if (renamed.length > 0) {
      const message = `Columns with no name, or with another's name, are now called ${quoteList(renamed)}.`;
      this.notes.push({ code: "renamed-columns", message });
    }
    return { sheet: { rowCount, columns }, notes: this.notes };
  }
}

function emptyLineNotes(first: number[], count: number): Note[] {
  const code = "skipped-empty";
  if (count > EMPTY_LINE_NOTES) return [{ code, message: `${count} empty lines were skipped.` }];
  return first.map((line) => ({ code, message: `Line ${line} is empty, and was skipped.` }));
}

export function tabulate(source: RowSource, reading: Reading, isTabFile = false): ReadResult {
  const head: Row[] = [];
  let table: Table | undefined;
  const empty: number[] = [];
  let emptyCount = 0;
  // Empty lines before the first row and after the last are not worth a note.
  let emptyWithin = 0;
  source((cells, line) => {
    if (cells.every(isBlank)) {
      if (head.length > 0 && emptyCount++ <= EMPTY_LINE_NOTES) empty.push(line);
      return;
    }
    emptyWithin = emptyCount;
    if (table) return table.push({ cells, line });
    checkSize(0, cells.length - 1);
    if (head.push({ cells, line }) === HEAD_ROWS) table = new Table(head, reading, isTabFile);
  });
  if (head.length === 0)
    throw new RoughcutError("empty", "There is no table here. Paste some cells or open a file.");
  table ??= new Table(head, reading, isTabFile);
  const { sheet, notes } = table.finish();
  const { flagLine } = table;
  const lines = empty.slice(0, emptyWithin);
  const skipped = lines.filter((line) => line !== flagLine);
  return {
    sheet,
    notes: [...notes, ...emptyLineNotes(skipped, emptyWithin - lines.length + skipped.length)],
  };
}
