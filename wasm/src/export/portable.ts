/**
 * A table's cells, written so that they mean the same wherever the export is opened. Only what the export would
 * leave in doubt changes: `1.051` from a file of semicolons becomes `1051`, and `01/02/2024` an ISO date.
 */

import type { NumberFormat } from "../api/table";
import { guessOptions } from "../guess";
import { columnNumbers } from "../guess/column";
import { readDate, writeDate } from "../sheet/dates";
import { sheetFromRows } from "../sheet/edit";
import { hasTwoReadings, numberWith } from "../sheet/numbers";
import type { Report, ReportCell, TableReading } from "./reports";

const WEIGHTS_LABEL = "Wj";

/** With a decimal point. Units and signs stay as they are. */
function portableNumber(cell: string, { decimal }: NumberFormat): string {
  return cell.replace(/[.,]?\d(?:[\d.,'’ ]*\d)?/, (digits) => {
    const number = numberWith(digits, decimal);
    const inDoubt = decimal === "," || hasTwoReadings(digits);
    return inDoubt && /[.,]/.test(digits) && !Number.isNaN(number) ? String(number) : digits;
  });
}

function portableCells(cells: string[], numbers: number[], format: NumberFormat): string[] {
  if (format.notation === "number") return cells.map((cell) => portableNumber(cell, format));
  if (format.notation !== "date") return cells;
  const isDate = (row: number) => !Number.isNaN(numbers[row]);
  const inDoubt = cells.some((cell, row) => isDate(row) && Number.isNaN(readDate(cell.trim())));
  return inDoubt ? cells.map((cell, row) => (isDate(row) ? writeDate(numbers[row]) : cell)) : cells;
}

/** With `typed`, a plain number becomes a number cell, as a workbook has them. */
export function portable(report: Report, { declared, options }: TableReading, typed: boolean): Report {
  const texts = report.rows.map((row) => row.map(String));
  const plain = sheetFromRows(report.columns, texts);
  const sheet = {
    ...plain,
    columns: plain.columns.map((column, at) => ({ ...column, declared: declared[at] })),
  };
  const settled = guessOptions(sheet, options).options.columns ?? {};
  const settings = sheet.columns.map(({ name }, at) => ({ ...declared[at], ...settled[name] }));
  const rows: ReportCell[][] = texts;
  for (const [at, { codes }] of sheet.columns.entries()) {
    const { role, type } = settings[at];
    const read =
      (role === "condition" || role === "count") &&
      type !== "nominal" &&
      columnNumbers(sheet, at, settings[at]);
    if (!read) continue;
    const cells = texts.map((row) => row[at]);
    const numbers = Array.from(codes, (code) => read.numbers[code]);
    for (const [row, cell] of portableCells(cells, numbers, read.format).entries())
      rows[row][at] =
        typed && cell === String(numbers[row]) && !Number.isNaN(numbers[row]) ? numbers[row] : cell;
  }

  const weights = settings.map(({ role, weight = 1 }): ReportCell => (role === "condition" ? weight : ""));
  if (weights.some((weight) => weight !== "" && weight !== 1) && weights.includes(""))
    rows.push(weights.with(weights.indexOf(""), WEIGHTS_LABEL));
  return { ...report, rows };
}
