/** Where each concept is drawn: a column for each level, left to right, and a row for each leaf. */

import { cluster, hierarchy } from "d3-hierarchy";
import { formatCount } from "../ui/format";
import { childrenByName, depthsOf, type Item, rootOf, type Tree } from "./model";

export const BOX_HEIGHT = 24;
export const ROW = 29;
export const PADDING = 9;
export const DOT = 13;
export const COUNT_GAP = 6;
const MOST_LETTERS = 34;
/** Counts are set smaller than labels. */
const COUNT_SIZE = 0.88;

export interface Box {
  item: Item;
  /** The label, shortened if it is very long. */
  text: string;
  /** The middle of the left side. */
  x: number;
  y: number;
  width: number;
  /** How far from the left side the label ends. */
  labelEnd: number;
  column: number;
  /** A concept with several parents is drawn once, in the branch of the first that is open. */
  parent?: Box;
  children: Box[];
  /** Its place among the children of `parent`, from 0. */
  place: number;
  level: number;
  childCount: number;
  folded: boolean;
}

export interface Layout {
  /** In reading order, the root first. */
  boxes: Box[];
  byName: Map<string, Box>;
  /** The right side of each column. */
  ends: number[];
  gap: number;
  top: number;
  bottom: number;
}

interface Style {
  isFolded: (name: string) => boolean;
  measure: (text: string) => number;
  gap: number;
}

export function layOut(tree: Tree, { isFolded, measure, gap }: Style): Layout {
  const children = childrenByName(tree);
  const depths = depthsOf(tree);
  const drawn = new Set<Item>();
  const top = hierarchy(rootOf(tree), ({ name }) =>
    isFolded(name) ? [] : children.get(name)?.filter((child) => !drawn.has(child) && drawn.add(child)),
  );
  const spread = cluster<Item>()
    .nodeSize([ROW, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25));

  const byName = new Map<string, Box>();
  const widths: number[] = [];
  spread(top).eachBefore(({ data: item, x: y, depth, parent: over }) => {
    const letters = [...item.label];
    const text =
      letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : item.label;
    const childCount = children.get(item.name)?.length ?? 0;
    const labelEnd = PADDING + (item.labelsRows ? DOT : 0) + measure(text);
    const count =
      item.count === undefined ? 0 : 2 * COUNT_GAP + COUNT_SIZE * measure(formatCount(item.count));
    const width = Math.ceil(labelEnd + count + PADDING + (childCount ? 2 : 0));
    const parent = over ? byName.get(over.data.name) : undefined;
    const column = depths.get(item.name) ?? 0;
    const folded = childCount > 0 && isFolded(item.name);
    const place = parent?.children.length ?? 0;
    const box = {
      item,
      text,
      x: 0,
      y,
      width,
      labelEnd,
      column,
      parent,
      children: [],
      place,
      level: depth + 1,
      childCount,
      folded,
    };
    parent?.children.push(box);
    byName.set(item.name, box);
    widths[column] = Math.max(widths[column] ?? 0, width);
  });

  const ends: number[] = [];
  for (const width of widths) ends.push((ends.at(-1) ?? -gap) + gap + (width ?? 0));
  const boxes = [...byName.values()];
  for (const box of boxes) box.x = ends[box.column] - widths[box.column];
  const leaves = boxes.filter((box) => box.children.length === 0);
  return {
    boxes,
    byName,
    ends,
    gap,
    top: leaves[0].y - ROW / 2,
    bottom: leaves[leaves.length - 1].y + ROW / 2,
  };
}

/** The links that touch the band from `top` to `bottom`, as one path. */
export function linksPath({ boxes, byName, ends, gap }: Layout, top: number, bottom: number): string {
  const inBand = (y: number) => y >= top && y <= bottom;
  let path = "";
  for (const box of boxes) {
    for (const name of box.item.parents) {
      const from = byName.get(name);
      if (!from || from.folded) continue;
      if (Math.max(from.y, box.y) < top || Math.min(from.y, box.y) > bottom) continue;
      // Far along a wide fan the links run together, so the outermost two stand for all that end out of sight.
      const inFan =
        from === box.parent &&
        from.children.length > 50 &&
        box.place > 0 &&
        box.place < from.children.length - 1;
      if (inFan && !inBand(box.y)) continue;
      const start = ends[from.column];
      const middle = start + gap / 2;
      path += `M${from.x + from.width} ${from.y}H${start}C${middle} ${from.y} ${middle} ${box.y} ${start + gap} ${box.y}H${box.x}`;
    }
  }
  return path;
}

/** A line from top to bottom that passes just behind the concepts of the cut, and the x at which it starts. */
export function cutLine(
  { boxes, ends, gap, top, bottom }: Layout,
  cut: ReadonlySet<string>,
): { path: string; x: number } {
  const runs: { x: number; first: number; last: number }[] = [];
  for (const leaf of boxes.filter(({ children }) => children.length === 0)) {
    let stop: Box | undefined = leaf;
    while (stop && !cut.has(stop.item.name)) stop = stop.parent;
    const x = ends[(stop ?? leaf).column] + 0.35 * gap;
    const run = runs.at(-1);
    if (run?.x === x) run.last = leaf.y;
    else runs.push({ x, first: leaf.y, last: leaf.y });
  }
  let path = `M${runs[0].x} ${top}`;
  runs.slice(1).forEach(({ x, first }, index) => {
    const before = runs[index];
    const y = (before.last + first) / 2;
    const bend = 8 * Math.sign(x - before.x);
    path += `V${y - 8}q0 8 ${bend} 8H${x - bend}q${bend} 0 ${bend} 8`;
  });
  return { path: `${path}V${bottom + 4}`, x: runs[0].x };
}
