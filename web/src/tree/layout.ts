/** Where each concept is drawn: a column for each level, left to right, and a row for each leaf. */

import { cluster, hierarchy } from "d3-hierarchy";
import { formatCount } from "roughcut";
import { childrenByName, depthsOf, type Item, rootOf, type Tree } from "./model";

export const BOX_HEIGHT = 24;
export const ROW = 29;
export const INDENT = 26;
export const PADDING = 9;
export const DOT = 13;
export const COUNT_GAP = 6;
const MAX_LETTERS = 34;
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
  isIndented?: boolean;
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
    const text = letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join("")}…` : item.label;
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

/** The same boxes one under the other and indented, for a canvas that is too narrow for columns. */
export function indented(wide: Layout): Layout {
  const byName = new Map<string, Box>();
  for (const box of wide.boxes) {
    const parent = box.parent && byName.get(box.parent.item.name);
    const moved = { ...box, x: (box.level - 1) * INDENT, y: byName.size * ROW, parent, children: [] };
    parent?.children.push(moved);
    byName.set(box.item.name, moved);
  }
  const boxes = [...byName.values()];
  const right = boxes.reduce((most, { x, width }) => Math.max(most, x + width), 0);
  return {
    boxes,
    byName,
    ends: [right],
    gap: wide.gap,
    top: -ROW / 2,
    bottom: (boxes.length - 0.5) * ROW,
    isIndented: true,
  };
}
