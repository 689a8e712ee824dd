/** Reads the table and the tree that are written inside an element, or that it points to. */

import { RoughcutError } from "roughcut";
import type { Source } from "../state";

/** Takes away the blank lines around a text, and the indentation that the page's markup gave it. */
function dedent(text: string): string {
  const lines = text.replace(/^\s*\n|\n\s*$/g, "").split("\n");
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** The elements whose text stands apart from what is around it. */
const BLOCKS =
  "br, hr, p, div, li, dt, dd, td, th, h1, h2, h3, h4, h5, h6, pre, blockquote, figcaption, summary";
const LISTS = "ul, ol";

/** An element's text on one line, less that of the parts `without`. */
function lineOf(element: Element, without = "script, style"): string {
  const copy = element.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll(without)) part.replaceWith(" ");
  for (const block of copy.querySelectorAll(BLOCKS)) {
    block.before(" ");
    block.after(" ");
  }
  return copy.textContent.replace(/\s+/g, " ").trim();
}

/** A merged cell gives its text to every place that it spans. */
function gridOf(rows: HTMLTableRowElement[]): string[][] {
  const grid = rows.map((): string[] => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of row.cells) {
      while (left in grid[top]) left++;
      const text = lineOf(cell);
      for (const line of grid.slice(top, top + (cell.rowSpan || rows.length))) {
        for (let across = 0; across < cell.colSpan; across++) line[left + across] = text;
      }
    }
  }
  return grid;
}

/** A row that names columns or heads a section: its cells are `<th>`, but for blank ones such as a corner. */
function isHeading(row: HTMLTableRowElement): boolean {
  const cells = [...row.cells];
  const isTh = (cell: Element) => cell.localName === "th";
  const holdsData =
    cells.slice(1).some((cell) => !isTh(cell)) || (!!cells[0] && !isTh(cells[0]) && !!lineOf(cells[0]));
  return row.parentElement?.localName === "thead" || (cells.some(isTh) && !holdsData);
}

/**
 * As text, so that it is read by the same rules as a pasted table. Of the heading rows at the top, the lowest with
 * a text names a column. Those further down are left out.
 */
function tableSource(table: HTMLTableElement): Source {
  const rows = [...table.rows].filter((row) => row.parentElement !== table.tFoot);
  const lines = gridOf(rows);
  const headings = rows.map(isHeading);
  // In a table of nothing but <th>, only the first row is a heading.
  if (!headings.includes(false)) headings.fill(false, table.tHead?.rows.length || 1);
  const top = lines.slice(0, headings.includes(false) ? headings.indexOf(false) : undefined);
  const hasHeader = top.length > 0;
  const width = Math.max(0, ...top.map((line) => line.length));
  const names = Array.from({ length: width }, (_, at) => top.findLast((line) => line[at])?.[at] ?? "");
  const grid = [...(hasHeader ? [names] : []), ...lines.filter((_, at) => !headings[at])];
  const quoted = grid.map((cells) => Array.from(cells, (cell = "") => `"${cell.replaceAll('"', '""')}"`));
  return {
    data: quoted.map((cells) => cells.join("\t")).join("\n"),
    reading: { separator: "\t", header: hasHeader || undefined },
  };
}

/** A list belongs to the item that holds it or, as many editors write it, to the item before it. */
function outlineOf(parent: Element, indent = ""): string[] {
  let isAfterItem = false;
  return [...parent.children].flatMap((child) => {
    const name = child.matches("li") && lineOf(child, `script, style, ${LISTS}`);
    if (!name) return outlineOf(child, isAfterItem && !child.matches("div") ? `${indent}  ` : indent);
    isAfterItem = true;
    return [indent + name, ...outlineOf(child, `${indent}  `)];
  });
}

export function inlineTable(host: Element): Source | undefined {
  const table = host.querySelector("table");
  if (table) return tableSource(table);
  const block = host.querySelector(":is(script, pre):not([data-tree])");
  const bare = [...host.childNodes].filter((node) => node instanceof Text);
  const text = block?.textContent ?? bare.map((node) => node.data).join("");
  return text.trim() ? { data: dedent(text) } : undefined;
}

export function inlineTree(host: Element): string | undefined {
  const block = host.querySelector(":is(script, pre)[data-tree]");
  if (block) return dedent(block.textContent);
  const list = host.querySelector(":is(ul, ol):not(table *)");
  return list ? outlineOf(list).join("\n") : undefined;
}

export function inlineTitle(host: Element): string | undefined {
  const caption = host.querySelector("caption, figcaption");
  return caption ? lineOf(caption) : undefined;
}

export async function fetchSource(src: string, signal: AbortSignal): Promise<Source & { data: Uint8Array }> {
  const failed = (why: string) =>
    new RoughcutError("unreachable", `Roughcut could not load “${src}”. ${why}`);
  const response = await fetch(src, { signal }).catch(() => {
    throw failed(
      location.protocol === "file:"
        ? "A page opened from disk may not read other files: put the table inside the element."
        : "Check the address. A file on another site must be served with CORS headers.",
    );
  });
  if (!response.ok) throw failed(`The server answered ${response.status}: check the address.`);
  const name = new URL(src, document.baseURI).pathname.split("/").at(-1);
  const fileName =
    new URLSearchParams(`name=${name?.replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? "";
  return { data: new Uint8Array(await response.arrayBuffer()), fileName };
}
