/** Writes a report in each format. Every row is written, and no cell can become a formula or markup. */

import Papa from "papaparse";
import { RoughcutError } from "../api/error";
import type { ReportFormat } from "../api/report";
import { guardFormulas } from "../sheet/formulas";
import { isBlank } from "../sheet/words";
import { marked } from "./carried";
import { gridOf, oneLine } from "./grid";
import { htmlReport } from "./html";
import { latexReport, latexTable } from "./latex";
import { markdownReport, markdownTable } from "./markdown";
import { portable } from "./portable";
import type { Report, ReportCell } from "./reports";
import type { StudyReport } from "./sections";
import { writeXlsx } from "./xlsx";

export type ExportFormat = "csv" | "xlsx" | "json" | "text" | "markdown" | "latex";

const WIDEST_COLUMN = 120;

function csv({ columns, rows }: Report): string {
  const guard = (cell: ReportCell) => (typeof cell === "string" ? guardFormulas(cell) : cell);
  const table = [columns, ...rows].map((row) => row.map(guard));
  // Quoted, a cell's semicolons cannot be taken for the file's separator.
  return `${Papa.unparse(table, { newline: "\n", quotes: (cell) => /[;|\t]/.test(cell) })}\n`;
}

function json({ columns, rows, data }: Report): string {
  const records = () => rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  return `${JSON.stringify(data ?? records(), null, 2)}\n`;
}

function text(report: Report): string {
  if (report.lines) return `${report.lines.map(oneLine).join("\n")}\n`;
  // Between spaces, a table's empty cell would be lost.
  const { header, lines, numeric } = gridOf(report);
  const body = lines.map(({ cells }) => cells.map((cell) => (report.reading && isBlank(cell) ? "?" : cell)));
  // One very long cell runs past its column, rather than widening every row.
  const widths = header.map((name, at) =>
    body.reduce(
      (most, row) => (row[at].length > WIDEST_COLUMN ? most : Math.max(most, row[at].length)),
      name.length,
    ),
  );
  const pad = (cell: string, at: number) =>
    numeric[at] ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return [header, ...body].map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join("");
}

const WRITERS = {
  csv,
  xlsx: writeXlsx,
  json,
  text,
  markdown: (report: Report) => markdownTable(gridOf(report)),
  latex: (report: Report) => latexTable(gridOf(report)),
};

/** Bytes for xlsx, and text for the rest. CSV, xlsx and JSON keep every digit. */
export function writeReport(report: Report, format: ExportFormat): string | Uint8Array {
  if (!Object.hasOwn(WRITERS, format)) {
    throw new RoughcutError(
      "bad-option",
      `There is no format “${format}”. Use ${Object.keys(WRITERS).join(", ")}.`,
    );
  }
  return WRITERS[format](report.reading ? portable(report, report.reading, format === "xlsx") : report);
}

/** `project` is the text of the study's file, if the report is to carry it. */
export function writeStudyReport(report: StudyReport, format: ReportFormat, project?: string): string {
  const body = { html: htmlReport, markdown: markdownReport, latex: latexReport }[format](report);
  return marked(body, format, project);
}
