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

/** A cell's or a list item's own text, on one line. */
function lineOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const apart of copy.querySelectorAll("br, ul, ol")) apart.replaceWith(" ");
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

/** As text, so that it is read by the same rules as a pasted table. Of several header rows, the last names the columns. */
function tableSource(table: HTMLTableElement): Source {
  const rows = [...table.rows].filter((row) => row.parentElement !== table.tFoot);
  const grid = gridOf(rows).slice(Math.max(0, (table.tHead?.rows.length ?? 0) - 1));
  const quoted = grid.map((cells) => Array.from(cells, (cell = "") => `"${cell.replaceAll('"', '""')}"`));
  const hasHeader = !!table.tHead || (rows.length > 0 && !rows[0].querySelector("td"));
  return {
    data: quoted.map((cells) => cells.join("\t")).join("\n"),
    reading: { separator: "\t", header: hasHeader || undefined },
  };
}

function outlineOf(list: Element, indent = ""): string[] {
  return [...list.querySelectorAll(":scope > li")].flatMap((item) => {
    const below = item.querySelector("ul, ol");
    return [indent + lineOf(item), ...(below ? outlineOf(below, `${indent}  `) : [])];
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
