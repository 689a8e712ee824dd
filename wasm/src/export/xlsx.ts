/**
 * A workbook of one sheet. It is written here because the libraries for it compress a large sheet in workers of
 * their own, which neither a Node worker nor a sandboxed page can start.
 */

import { strToU8, zipSync } from "fflate";
import { RoughcutError } from "../api/error";
import { hasTwoReadings } from "../sheet/numbers";
import type { Report, ReportCell } from "./reports";

const MAX_ROWS = 2 ** 20;
const LONGEST_TEXT = 32_767;
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** What XML cannot hold is written as `_x0001_`, and so is the start of a text that looks like that. */
function xmlText(text: string): string {
  const hex = (mark: string) => mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return text
    .replace(/_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/giu, (mark) => `_x${hex(mark)}_`)
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26))
  );
}

/** A text becomes a number only if the spreadsheet will show it as typed: `-3.5`, but not `007`, `1.10` or `1.051`, which may be 1051. */
function isExactNumber(cell: ReportCell): boolean {
  const number = Number(cell);
  return (
    Number.isFinite(number) &&
    (number === cell || (String(cell).length <= 15 && String(number) === cell && !hasTwoReadings(cell)))
  );
}

function rowXml(cells: readonly ReportCell[], index: number): string {
  const cellXml = (cell: ReportCell, at: number) => {
    if (cell === "") return "";
    const address = `${columnLetters(at)}${index + 1}`;
    if (index > 0 && isExactNumber(cell)) return `<c r="${address}"><v>${cell}</v></c>`;
    if (String(cell).length > LONGEST_TEXT) {
      throw new RoughcutError("limit", `Cell ${address} is too long for xlsx. Export this table as CSV.`);
    }
    const style = index === 0 ? ' s="1"' : "";
    return `<c r="${address}"${style} t="inlineStr"><is><t xml:space="preserve">${xmlText(String(cell))}</t></is></c>`;
  };
  return `<row r="${index + 1}">${cells.map(cellXml).join("")}</row>`;
}

function sheetXml({ columns, rows }: Report): string {
  const widths = columns.map((name, at) => {
    const longest = rows
      .slice(0, 200)
      .reduce((most, row) => Math.max(most, String(row[at]).length), name.length);
    return `<col min="${at + 1}" max="${at + 1}" width="${Math.min(longest + 2, 80)}" customWidth="1"/>`;
  });
  const frozen =
    '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView>';
  const data = [columns, ...rows].map(rowXml).join("");
  return `<worksheet ${MAIN}><sheetViews>${frozen}</sheetViews><cols>${widths.join("")}</cols><sheetData>${data}</sheetData></worksheet>`;
}

function relationships(...links: [type: string, target: string][]): string {
  const items = links.map(
    ([type, target]) => `<Relationship Id="${type}" Type="${LINKS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join("")}</Relationships>`;
}

const override = (part: string, type: string) =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

const FIXED_PARTS = {
  "[Content_Types].xml": [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    override("workbook", "sheet.main"),
    override("worksheets/sheet1", "worksheet"),
    override("styles", "styles"),
    "</Types>",
  ].join(""),
  "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
  "xl/_rels/workbook.xml.rels": relationships(
    ["worksheet", "worksheets/sheet1.xml"],
    ["styles", "styles.xml"],
  ),
  // Style 1 is bold.
  "xl/styles.xml": [
    `<styleSheet ${MAIN}><fonts><font><sz val="11"/></font><font><b/><sz val="11"/></font></fonts>`,
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>",
    '<cellXfs><xf numFmtId="0"/><xf numFmtId="0" fontId="1" applyFont="1"/></cellXfs>',
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join(""),
};

export function writeXlsx(report: Report): Uint8Array {
  if (report.rows.length >= MAX_ROWS) {
    throw new RoughcutError("limit", "An xlsx sheet holds 1,048,576 rows at most. Export this one as CSV.");
  }
  const name = xmlText(
    report.title
      .replace(/[\\/?*:[\]']/g, " ")
      .slice(0, 31)
      .trim() || "Sheet",
  );
  const parts = Object.entries({
    ...FIXED_PARTS,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets><sheet name="${name}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": sheetXml(report),
  });
  const prolog = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(prolog + xml)])));
}
