/** Writes a report in each format. Every row is written, and no cell can become a formula or markup. */

import Papa from "papaparse";
import { RoughcutError } from "../api/error";
import { guardFormulas } from "../sheet/formulas";
import { isBlank } from "../sheet/words";
import { portable } from "./portable";
import { type Report, type ReportCell, shortNumber } from "./reports";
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

const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

/** The header and the rows as texts of one line each, and which columns hold numbers. */
function readable({ columns, rows }: Report, protect: (text: string) => string) {
  const show = (cell: ReportCell) => (typeof cell === "number" ? shortNumber(cell) : protect(oneLine(cell)));
  const numeric = columns.map((_, at) => rows.length > 0 && rows.every((row) => typeof row[at] === "number"));
  return { header: columns.map(show), body: rows.map((row) => row.map(show)), numeric };
}

function text(report: Report): string {
  if (report.lines) return `${report.lines.map(oneLine).join("\n")}\n`;
  // Between spaces, a table's empty cell would be lost.
  const { header, body, numeric } = readable(report, (cell) =>
    report.reading && isBlank(cell) ? "?" : cell,
  );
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

function markdown(report: Report): string {
  // `<` starts a tag or a link only before something other than a space or `=`.
  const { header, body, numeric } = readable(report, (cell) =>
    cell.replace(/[\\|*_`[\]&~$]|<(?![= ])/g, "\\$&"),
  );
  const divider = numeric.map((right) => (right ? "---:" : "---"));
  return [header, divider, ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

const LATEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "|": "\\textbar{}",
  "<=": "$\\le$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "<": "$<$",
  ">": "$>$",
  // At the start of a row, these would be read as part of the `\\` before them.
  "[": "{[}",
  "*": "{*}",
};

function latex(report: Report): string {
  const { header, body, numeric } = readable(report, (cell) =>
    cell.replace(/<=|[\\~^|<>≤≥[*&%$#_{}]/g, (mark) => LATEX[mark] ?? `\\${mark}`),
  );
  const line = (row: string[]) => `${row.join(" & ")} \\\\`;
  // A tabular cannot break across pages, so a long one would lose its last rows off the foot of the page.
  const long = body.length > 40;
  const environment = long ? "longtable" : "tabular";
  return [
    ...(long ? ["% Needs \\usepackage{longtable}"] : []),
    `\\begin{${environment}}{${numeric.map((right) => (right ? "r" : "l")).join("")}}`,
    "\\hline",
    line(header),
    long ? "\\hline\\endhead" : "\\hline",
    ...body.map(line),
    "\\hline",
    `\\end{${environment}}\n`,
  ].join("\n");
}

const WRITERS = { csv, xlsx: writeXlsx, json, text, markdown, latex };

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
