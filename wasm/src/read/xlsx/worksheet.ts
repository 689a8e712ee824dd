/** One sheet of a workbook, as the texts that a spreadsheet shows. */

import { checkLimit } from "../../api/limits";
import type { ColumnOptions } from "../../api/table";
import { checkSize } from "../../sheet/sheet";
import type { Workbook } from "./workbook";
import { type Attributes, RichText, unescapeText, walk } from "./xml";

export interface Worksheet {
  /** Empty rows and cells are holes. */
  rows: (string | undefined)[][];
  width: number;
  /** What each column's number formats leave in no doubt. */
  declared: ColumnOptions[];
  /** The first cell, such as `C2`, whose formula has no saved result. */
  uncalculated?: string;
}

/** From 0. */
function addressOf(name: string): { row: number; column: number } {
  let [column, at] = [0, 0];
  for (; name[at] >= "A"; at++) column = column * 26 + name.charCodeAt(at) - 64;
  return { row: Number(name.slice(at)) - 1, column: column - 1 };
}

/** Gives a merged cell's text to each place that it spans. One that leads its row, as a title does, spreads only down. */
function fillMerged({ rows, width }: Worksheet, range: string): void {
  const [from, to = from] = range.split(":").map(addressOf);
  const text = rows[from.row]?.[from.column];
  if (text === undefined) return;
  const leads = rows[from.row].findIndex((cell) => cell !== undefined) === from.column;
  const last = leads ? from.column : Math.min(to.column, width - 1);
  for (let row = from.row; row <= to.row && row < rows.length; row++) {
    rows[row] ??= [];
    for (let column = from.column; column <= last; column++) rows[row][column] = text;
  }
}

class WorksheetReader {
  private readonly sheet: Worksheet = { rows: [], width: 0, declared: [] };
  private readonly rich = new RichText();
  private readonly merged: string[] = [];
  private place = { row: -1, column: -1 };
  private cell: Attributes = {};
  private value = "";
  private hasFormula = false;
  private filled = 0;
  private firstFormula?: string;
  private allFormulasZero = true;

  constructor(private readonly workbook: Workbook) {}

  open = (tag: string, attributes: () => Attributes): void => {
    if (tag === "c") {
      this.cell = attributes();
      this.place = this.cell.r ? addressOf(this.cell.r) : { ...this.place, column: this.place.column + 1 };
      [this.value, this.hasFormula] = ["", false];
    } else if (tag === "row")
      this.place = { row: Number(attributes().r ?? this.place.row + 2) - 1, column: -1 };
    else if (tag === "f") this.hasFormula = true;
    else if (tag === "mergeCell") this.merged.push(attributes().ref ?? "");
    else this.rich.open(tag);
  };

  close = (tag: string, text: string): void => {
    if (tag === "v") this.value = text;
    else if (tag === "c") this.store(this.shown());
    else this.rich.close(tag, text);
  };

  private shown(): string {
    const { value, cell, workbook } = this;
    if (this.hasFormula) this.noteFormula();
    if (cell.t === "inlineStr") return this.rich.take();
    if (value === "" || cell.t === "str" || cell.t === "e") return unescapeText(value);
    if (cell.t === "s") return workbook.texts[Number(value)] ?? "";
    if (cell.t === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
    const format = workbook.formats[Number(cell.s ?? 0)] ?? workbook.formats[0];
    const text = cell.t === "d" ? format.showDate(value) : format.show(Number(value));
    const { declared } = this.sheet;
    const { column } = this.place;
    if (format.dayFirst !== undefined) declared[column] ??= { dayFirst: format.dayFirst };
    else if (/\d[.,]\d{3}/.test(text)) declared[column] ??= { decimal: "." };
    return text;
  }

  /** Programs that write workbooks leave a formula's result out, or put 0 for it. An empty text is marked "str". */
  private noteFormula(): void {
    const name = this.cell.r ?? `${this.place.column + 1} in row ${this.place.row + 1}`;
    if (this.value === "" && this.cell.t !== "str") this.sheet.uncalculated ??= name;
    this.firstFormula ??= name;
    this.allFormulasZero &&= this.value === "0" && this.cell.t === undefined;
  }

  private store(text: string): void {
    if (text === "") return;
    const { sheet } = this;
    const { row, column } = this.place;
    if (row >= sheet.rows.length || column >= sheet.width) {
      sheet.width = Math.max(sheet.width, column + 1);
      checkSize(row, sheet.width);
    }
    sheet.rows[row] ??= [];
    sheet.rows[row][column] = text;
    this.filled++;
  }

  finish(): Worksheet {
    const { sheet } = this;
    const cure = "Delete the stray cells far from the table, or save the sheet as CSV.";
    checkLimit("emptyCells", sheet.rows.length * sheet.width - this.filled, "The sheet", cure);
    for (const range of this.merged) fillMerged(sheet, range);
    if (this.workbook.recalculates && this.allFormulasZero) sheet.uncalculated ??= this.firstFormula;
    return sheet;
  }
}

export function readWorksheet(xml: string, workbook: Workbook): Worksheet {
  const reader = new WorksheetReader(workbook);
  walk(xml, reader);
  return reader.finish();
}
