/** Trees as text: outlines, lines of paths, and hierarchy CSV. */

import Papa from "papaparse";
import { checkLimit, limits } from "../api/limits";
import type { Concept } from "../api/table";
import { fold, groupBy, tidy } from "../sheet/words";
import { checkConceptCount, checkDepth, ROOT, splitPath } from "./paths";

export interface OutlineNode {
  label: string;
  children: OutlineNode[];
  /** Stands for no value that is spelt another way. In a text, its label is in quotes that it does not need. */
  exact?: true;
}

/** Gathers paths into a forest. Siblings with one label are one node. */
class Forest {
  readonly root: OutlineNode = { label: ROOT, children: [] };
  private size = 0;
  private readonly byLabel = new Map<OutlineNode, Map<string, OutlineNode>>();

  /** Returns the node at the end of the path. */
  add(path: readonly string[], from = this.root): OutlineNode {
    let node = from;
    for (const label of path) {
      const siblings = this.byLabel.get(node) ?? new Map<string, OutlineNode>();
      this.byLabel.set(node, siblings);
      let child = siblings.get(label);
      if (!child) {
        if (++this.size > limits.lines) checkConceptCount(this.size);
        child = { label, children: [] };
        siblings.set(label, child);
        node.children.push(child);
      }
      node = child;
    }
    return node;
  }
}

/** The forest that holds these paths, each broadest first. */
export function outlineOfPaths(paths: Iterable<readonly string[]>): OutlineNode[] {
  const forest = new Forest();
  for (const path of paths) {
    checkDepth(path.length);
    forest.add(path);
  }
  return forest.root.children;
}

const isRoot = (label: string | undefined) => label === ROOT || label === "*";

/** The paths of a hierarchy CSV, or nothing if the lines are not one. */
function hierarchyPaths(lines: string[]): string[][] | undefined {
  if (lines.some((line) => /^\s|^[-*+•] /.test(line) || quotedLabel(line) !== undefined)) return undefined;
  const delimiter = [";", "\t", ","].find((mark) => lines.every((line) => line.includes(mark)));
  if (!delimiter) return undefined;
  const rows = Papa.parse<string[]>(lines.join("\n"), { delimiter }).data.map((row) =>
    row.map(tidy).filter(Boolean),
  );
  const repeats = (place: number) => new Set(rows.map((row) => row.at(place))).size < rows.length;
  const rooted = rows.every((row) => isRoot(row.at(-1)));
  // Without a root or a shared ancestor, `Cars, small` is more likely a label.
  if (delimiter === "," && !rooted && !repeats(-1)) return undefined;
  const broadestFirst = !rooted && repeats(0) && !repeats(-1);
  return rows.map((row) =>
    (broadestFirst ? row : row.toReversed()).filter(
      (label, at, path) => !isRoot(label) && label !== path[at - 1],
    ),
  );
}

/** A label in double quotes is taken as it stands. */
function quotedLabel(text: string): string | undefined {
  if (!text.startsWith('"')) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const INDENT = /^[\s│├└─]*/;
const BULLET = /^(?:[-*+•◦▪‣·–—]\s+|[•◦▪‣]|-(?=\p{L}{2}))/u;
const NUMBERING = /^(?:\d+|[a-z])[.)]\s+/;

/** Reads an outline with any indentation or bullets, lines of paths, or a hierarchy CSV. A root ANY or * is dropped. */
export function parseTree(text: string): OutlineNode[] {
  const all = text.replace(/^\ufeff/, "").split(/\r\n?|\n/, limits.lines + 1);
  checkLimit(
    "lines",
    all.length,
    "The tree",
    "List the children of a concept under one of its parents only.",
  );
  const lines = all
    .map((line) => line.trimEnd())
    .filter((line) => line.replace(INDENT, "") !== "" && !line.startsWith("```"));
  const paths = hierarchyPaths(lines);
  if (paths) return outlineOfPaths(paths);

  const marker = lines.every((line) => NUMBERING.test(line.trimStart())) ? NUMBERING : BULLET;
  const forest = new Forest();
  const open = [{ indent: -1, depth: 0, node: forest.root }];
  for (const line of lines) {
    const rest = line.replace(INDENT, "");
    const item = rest.replace(marker, "");
    const margin = line.slice(0, line.length - rest.length).replaceAll("\t", "    ");
    // A bullet puts its line under a plain line that starts in the same column.
    const indent = margin.length + (item === rest ? 0 : 0.5);
    while (open[open.length - 1].indent >= indent) open.pop();
    const parent = open[open.length - 1];
    const quoted = quotedLabel(item);
    const path = quoted === undefined ? splitPath(tidy(item)).filter(Boolean) : [quoted];
    if (quoted === undefined && parent.depth === 0 && isRoot(path[0])) path.shift();
    const depth = parent.depth + path.length;
    checkDepth(depth);
    const node = forest.add(path, parent.node);
    if (quoted !== undefined && isPlain(quoted)) node.exact = true;
    open.push({ indent, depth, node });
  }
  return forest.root.children;
}

function isPlain(label: string): boolean {
  return (
    /^[^"`│├└─;,][^;,]*$/.test(label) &&
    label === tidy(label) &&
    !isRoot(label) &&
    !BULLET.test(label) &&
    !NUMBERING.test(label) &&
    splitPath(label).length === 1
  );
}

/** An outline that `parseTree` reads back as the same nodes. Labels that would be misread are quoted. */
export function formatOutline(nodes: readonly OutlineNode[]): string {
  const lines: string[] = [];
  const write = (node: OutlineNode, indent: string) => {
    lines.push(indent + (isPlain(node.label) && !node.exact ? node.label : JSON.stringify(node.label)));
    for (const child of node.children) write(child, `${indent}  `);
  };
  for (const node of nodes) write(node, "");
  return lines.join("\n");
}

/** Past this many nodes, a concept with several parents lists its children under the first only. */
const MAX_COPIES = 50_000;

/**
 * The placed concepts as an outline; one with two parents appears under both. A decision whose label another
 * concept shares goes by its full name, so that it is found again wherever it is moved.
 */
export function outlineOf(concepts: readonly Concept[]): OutlineNode[] {
  const children = concepts.map((): number[] => []);
  concepts.forEach((concept, index) => {
    if (concept.placed) for (const parent of concept.parents) children[parent].push(index);
  });
  const namesakes = groupBy(concepts.slice(1), (concept) => concept.label);
  const unplaced = new Set(concepts.flatMap(({ placed, label }) => (placed ? [] : fold(label))));
  const listed = new Set<number>();
  let size = 0;
  const nodeOf = (index: number): OutlineNode => {
    const { name, label } = concepts[index];
    const group = namesakes.get(label) ?? [];
    const unclear = group.length > 1 && group.some((concept) => concept.labelsRows);
    const brief = ++size > MAX_COPIES && listed.has(index);
    listed.add(index);
    const node = { label: unclear ? name : label, children: brief ? [] : children[index].map(nodeOf) };
    return unplaced.has(fold(label)) ? { ...node, exact: true } : node;
  };
  return (children[0] ?? []).map(nodeOf);
}
