/** Lays out a rough set: three nested frames, each filled with its blocks as tiles. */

import type { Approximation, Block } from "roughcut";

export const LOWER = 0;
export const BOUNDARY = 1;
export const OUTSIDE = 2;

export const TILE_HEIGHT = 28;
/** From a frame to what it holds. */
export const INSET = 8;
const GAP = 5;
const TITLE = 30;

export interface Tile {
  block: Block;
  x: number;
  y: number;
  width: number;
}

export interface Frame {
  region: number;
  /** How far its sides and its top lie from the picture's. */
  inset: number;
  /** Where its own part starts, under the frame inside it. */
  top: number;
  bottom: number;
  tiles: Tile[];
}

/** Each row's region. A row that takes no part is outside. */
export function regionsOf(
  { lower, boundary }: Pick<Approximation, "lower" | "boundary">,
  rowCount: number,
): Uint8Array {
  const regions = new Uint8Array(rowCount).fill(OUTSIDE);
  for (const row of lower) regions[row] = LOWER;
  for (const row of boundary) regions[row] = BOUNDARY;
  return regions;
}

/** Innermost first. A frame takes blocks in the order given, until it has `maxLines` lines of them. */
export function layOut(
  blocks: Block[],
  regions: Uint8Array,
  widthOf: (block: Block) => number,
  width: number,
  maxLines: number,
): Frame[] {
  let top = OUTSIDE * INSET;
  return [LOWER, BOUNDARY, OUTSIDE].map((region) => {
    const inset = (OUTSIDE - region) * INSET;
    const [left, right] = [inset + INSET, width - inset - INSET];
    const tiles: Tile[] = [];
    let [x, line] = [left, 0];
    for (const block of blocks.filter(({ rows }) => regions[rows[0]] === region)) {
      const tileWidth = Math.min(widthOf(block), right - left);
      if (x + tileWidth > right) [x, line] = [left, line + 1];
      if (line === maxLines) break;
      tiles.push({ block, x, y: top + TITLE + line * (TILE_HEIGHT + GAP), width: tileWidth });
      x += tileWidth + GAP;
    }
    const last = tiles.at(-1);
    const frame = { region, inset, top, bottom: last ? last.y + TILE_HEIGHT + INSET : top + TITLE, tiles };
    top = frame.bottom;
    return frame;
  });
}
