import { Dictionary } from "./dictionary";
import { type Codes, checkSize, makeCodes, type Sheet } from "./sheet";
import type { Texts } from "./texts";

/** How many texts all the columns of a sheet together remember, to spot repeats. It bounds the memory used. */
const REMEMBERED = 2 ** 22;

class ColumnBuilder {
  readonly dictionary: Dictionary;
  private codes: Codes = new Uint8Array(64);
  /** The first code that `codes` is too narrow for. */
  private tooHigh = 2 ** 8;

  constructor(remembered: number) {
    this.dictionary = new Dictionary(remembered);
  }

  set(row: number, text: string): void {
    const code = this.dictionary.codeOf(text);
    if (row === this.codes.length || code >= this.tooHigh) this.makeRoom(row, code);
    this.codes[row] = code;
  }

  private makeRoom(row: number, code: number): void {
    const length = row < this.codes.length ? this.codes.length : row * 2;
    const roomier = makeCodes(length, Math.max(code + 1, this.tooHigh));
    roomier.set(this.codes);
    this.codes = roomier;
    this.tooHigh = 2 ** (8 * roomier.BYTES_PER_ELEMENT);
  }

  finish(rowCount: number): { values: Texts; codes: Codes } {
    return { values: this.dictionary.finish(), codes: this.codes.slice(0, rowCount) };
  }
}

/** Takes rows one at a time and keeps only their codes, so that no table is ever held as cells. */
export class SheetBuilder {
  rowCount = 0;
  private readonly columns: ColumnBuilder[];

  constructor(width: number) {
    checkSize(0, width);
    this.columns = Array.from({ length: width }, () => new ColumnBuilder(REMEMBERED / width));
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
    return this.columns[column]?.dictionary.has(text) ?? false;
  }

  /** Call it once, with a unique name for each column. */
  finish(names: readonly string[]): Sheet {
    const { rowCount } = this;
    checkSize(rowCount, names.length);
    // Each column's buffers are let go before the next column is packed.
    const columns = names.map((name) => ({
      name,
      ...(this.columns.shift() as ColumnBuilder).finish(rowCount),
    }));
    return { rowCount, columns };
  }
}
