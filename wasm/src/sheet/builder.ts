import { type Codes, checkSize, makeCodes, type Sheet } from "./sheet";
import type { Texts } from "./texts";
import { TextsBuilder } from "./texts";

/** How many texts all the columns of a sheet together remember, to spot repeats. It bounds the memory used. */
const REMEMBERED = 2 ** 20;

class ColumnBuilder {
  private readonly texts = new TextsBuilder();
  private known = new Map<string, number>();
  private remembers = true;
  private codes = new Uint32Array(64);

  constructor(private readonly capacity: number) {}

  set(row: number, text: string): void {
    if (row === this.codes.length) {
      const longer = new Uint32Array(row * 2);
      longer.set(this.codes);
      this.codes = longer;
    }
    this.codes[row] = this.remembers ? (this.known.get(text) ?? this.learn(row, text)) : this.texts.add(text);
  }

  private learn(row: number, text: string): number {
    const code = this.texts.add(text);
    if (code < this.capacity) this.known.set(text, code);
    else if (code > row / 2) {
      // Most cells differ, so looking them up costs more than it saves.
      this.remembers = false;
      this.known.clear();
    }
    return code;
  }

  has(text: string): boolean {
    return this.known.has(text);
  }

  finish(rowCount: number): { values: Texts; codes: Codes } {
    const values = this.texts.finish();
    const codes = makeCodes(rowCount, values.ends.length);
    codes.set(this.codes.subarray(0, rowCount));
    this.codes = new Uint32Array(0);
    return { values, codes };
  }
}

/** Takes rows one at a time and keeps only their codes, so that no table is ever held as cells. */
export class SheetBuilder {
  rowCount = 0;
  private readonly columns: ColumnBuilder[];

  constructor(width: number) {
    checkSize(0, width);
    const capacity = Math.min(2 ** 15, Math.ceil(REMEMBERED / width));
    this.columns = Array.from({ length: width }, () => new ColumnBuilder(capacity));
  }

  /** Cells that the row lacks are empty. */
  add(cells: readonly string[]): void {
    const { columns } = this;
    const row = this.rowCount++;
    if (row % 1024 === 0) checkSize(this.rowCount, columns.length);
    for (let index = 0; index < columns.length; index++) columns[index].set(row, cells[index] ?? "");
  }

  /** Whether the text is one of the column's repeating values so far. */
  has(column: number, text: string): boolean {
    return this.columns[column]?.has(text) ?? false;
  }

  /** `names` must be unique. */
  finish(names: readonly string[]): Sheet {
    const { rowCount } = this;
    checkSize(rowCount, names.length);
    return {
      rowCount,
      columns: this.columns.map((column, index) => ({ name: names[index], ...column.finish(rowCount) })),
    };
  }
}
