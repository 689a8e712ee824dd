/** The paths of the links and of the cut. */

import { type Box, INDENT, type Layout } from "./layout";

const BEND = 7;
const WIDE_FAN = 50;

function link({ ends, gap, isIndented }: Layout, from: Box, to: Box): string {
  const side = from.x + from.width;
  if (!isIndented) {
    const start = ends[from.column];
    const middle = start + gap / 2;
    return `M${side} ${from.y}H${start}C${middle} ${from.y} ${middle} ${to.y} ${start + gap} ${to.y}H${to.x}`;
  }
  if (from === to.parent)
    return `M${from.x + INDENT / 2 - 3} ${from.y}V${to.y - BEND}q0 ${BEND} ${BEND} ${BEND}H${to.x}`;
  // A further parent is joined round the right side.
  const [start, far] = [ends[0], ends[0] + gap];
  return `M${side} ${from.y}H${start}C${far} ${from.y} ${far} ${to.y} ${start} ${to.y}H${to.x + to.width}`;
}

/** The links that touch the band from `top` to `bottom`, as one path. */
export function linksPath(layout: Layout, top: number, bottom: number): string {
  let path = "";
  for (const box of layout.boxes) {
    for (const name of box.item.parents) {
      const from = layout.byName.get(name);
      if (!from || from.folded || Math.max(from.y, box.y) < top || Math.min(from.y, box.y) > bottom) continue;
      // Far along a wide fan the links run together, so the outermost two stand for all that end out of sight.
      const { length } = from.children;
      const inFan = from === box.parent && length > WIDE_FAN && box.place > 0 && box.place < length - 1;
      if (!inFan || (box.y >= top && box.y <= bottom)) path += link(layout, from, box);
    }
  }
  return path;
}

/** Where the cut passes a row of the drawing: left of its concept if that is beyond the cut, else right of it. */
function crossing({ ends, gap, isIndented }: Layout, row: Box, cut: ReadonlySet<string>): number {
  let stop: Box | undefined = row;
  while (stop && !cut.has(stop.item.name)) stop = stop.parent;
  if (!isIndented) return ends[(stop ?? row).column] + 0.35 * gap;
  return stop && stop !== row ? stop.x + 2 : ends[0] + 0.35 * gap;
}

/** A line from top to bottom that passes just behind the concepts of the cut, and the x at which it starts. */
export function cutLine(layout: Layout, cut: ReadonlySet<string>): { path: string; x: number } {
  const runs: { x: number; first: number; last: number }[] = [];
  for (const row of layout.boxes.filter(({ children }) => layout.isIndented || children.length === 0)) {
    const x = crossing(layout, row, cut);
    const run = runs.at(-1);
    if (run?.x === x) run.last = row.y;
    else runs.push({ x, first: row.y, last: row.y });
  }
  let path = `M${runs[0].x} ${layout.top}`;
  runs.slice(1).forEach(({ x, first }, index) => {
    const before = runs[index];
    const y = (before.last + first) / 2;
    const turn = BEND * Math.sign(x - before.x);
    path += `V${y - BEND}q0 ${BEND} ${turn} ${BEND}H${x - turn}q${turn} 0 ${turn} ${BEND}`;
  });
  return { path: `${path}V${layout.bottom + 4}`, x: runs[0].x };
}
