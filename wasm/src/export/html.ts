/** A report as one HTML file that loads nothing, runs nothing and prints on A4. */

import { type Grid, oneLine } from "./grid";
import { type StudyReport, sectionsText } from "./sections";

const STYLE = [
  "@page{size:A4;margin:15mm 17mm}",
  "body{max-width:176mm;margin:2em auto;padding:0 1em;font:15px/1.35 Helvetica,Arial,sans-serif;color:#1c1b22;background:#fff;overflow-wrap:anywhere}",
  "@media print{body{margin:0;padding:0;font-size:9pt}}",
  "h1{margin:0;padding-bottom:.2em;border-bottom:2px solid #5546c8;font-size:2em}",
  "h2{margin:1.1em 0 .3em;font-size:1.15em;color:#5546c8;break-after:avoid}",
  "p,ul,table{margin:.4em 0}",
  "ul{padding-left:1.2em}",
  ".lead{font-size:1.35em;font-weight:600}",
  ".note,ul,th{font-size:.9em;color:#55535f}",
  "table{min-width:55%;border-collapse:collapse}",
  "p,tr,table:not(:has(tr:nth-child(15))){break-inside:avoid}",
  "p:has(+table){break-after:avoid}",
  "table+.note{break-before:avoid}",
  "th,td{padding:.12em 1em .12em 0;border-bottom:1px solid #dddce3;text-align:left;vertical-align:top}",
  ".short{white-space:nowrap}",
  ".figure{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}",
  ".strong{font-weight:700}",
  "i{display:block;margin-top:.35em;border-top:.65em solid #8d82e6}",
].join("\n");
const BAR_EMS = 11;
/** A cell of no more letters than this is not wrapped. */
const SHORT_LETTERS = 18;

const escaped = (text: string) => oneLine(text).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const element = (tag: string, text: string, attributes = "") =>
  `<${tag}${attributes}>${escaped(text)}</${tag}>`;

function table({ header, lines, numeric }: Grid): string {
  const row = (tag: string, cells: string[], indent = 0) =>
    cells
      .map((cell, at) => {
        const inset = at === 0 && indent > 0 ? ` style="padding-left:${indent * 1.25}em"` : "";
        return element(
          tag,
          cell,
          numeric[at] ? ' class="figure"' : (cell.length > SHORT_LETTERS ? "" : ' class="short"') + inset,
        );
      })
      .join("");
  const body = lines.map(({ cells, indent, strong, bar }) => {
    const drawn = bar === undefined ? "" : `<td><i style="width:${(bar * BAR_EMS).toFixed(2)}em"></i></td>`;
    return `<tr${strong ? ' class="strong"' : ""}>${row("td", cells, indent)}${drawn}</tr>\n`;
  });
  const overBars = lines[0]?.bar === undefined ? "" : "<td></td>";
  return `<table><thead><tr>${row("th", header)}${overBars}</tr></thead>\n${body.join("")}</table>`;
}

export function htmlReport({ title, sections }: StudyReport): string {
  const body = sectionsText(sections, {
    heading: (text) => element("h2", text),
    paragraph: (text) => element("p", text),
    lead: (text) => element("p", text, ' class="lead"'),
    note: (text) => element("p", text, ' class="note"'),
    list: (items) => `<ul>${items.map((item) => element("li", item)).join("")}</ul>`,
    table,
  });
  return `<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element("title", title)}
<style>
${STYLE}
</style>
${element("h1", title)}
${body}
</html>`;
}
