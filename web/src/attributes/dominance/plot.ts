/** Where the rows and the ticks of a scatter plot go. */

import type { ColumnValues } from "roughcut";

export interface Axis extends ColumnValues {
  name: string;
  gain: boolean;
}

/** Gives a value's position by its code, or NaN for a missing cell. */
export type Scale = (code: number) => number;

/** Rows of one grade that lie too close together to draw apart. */
export interface Dot {
  x: number;
  y: number;
  grade: number;
  /** The first of them. */
  row: number;
  count: number;
}

const MAX_DOTS = 3000;
/** The radius, in pixels, of the circle on which the grades of one spot are set apart. */
const SPREAD = 3.5;

export function scaleOf({ numbers }: Axis, from: number, to: number): Scale {
  const span = numbers[numbers.length - 1] - numbers[0];
  return (code) =>
    from + (to - from) * (code < numbers.length && span === 0 ? 0.5 : (numbers[code] - numbers[0]) / span);
}

/** The codes of values that lie at least `gap` pixels apart. */
export function ticksOf({ values }: Axis, scale: Scale, gap: number): number[] {
  const ticks: number[] = [];
  for (let code = 0; code < values.length; code++) {
    if (code === 0 || Math.abs(scale(code) - scale(ticks[ticks.length - 1])) >= gap) ticks.push(code);
  }
  return ticks;
}

/** Merges the rows on a grid, which is made coarser until the dots are few enough to draw. */
export function dotsOf(
  rowCount: number,
  place: (row: number) => [x: number, y: number, grade: number],
  cell = 2,
): { dots: Dot[]; dotOfRow: (Dot | undefined)[] } {
  const spots = new Map<number, Dot[]>();
  const dotOfRow: (Dot | undefined)[] = [];
  let dotCount = 0;
  for (let row = 0; row < rowCount; row++) {
    const [x, y, grade] = place(row);
    const key = Math.round(x / cell) * 2 ** 16 + Math.round(y / cell);
    if (Number.isNaN(key)) continue;
    const spot = spots.get(key) ?? [];
    spots.set(key, spot);
    let dot = spot.find((other) => other.grade === grade);
    if (!dot) {
      if (++dotCount > MAX_DOTS && spots.size > 1) return dotsOf(rowCount, place, cell * 1.5);
      dot = { x, y, grade, row, count: 0 };
      spot.push(dot);
    }
    dot.count++;
    dotOfRow[row] = dot;
  }
  for (const spot of spots.values()) {
    if (spot.length === 1) continue;
    spot.sort((a, b) => a.grade - b.grade);
    spot.forEach((dot, at) => {
      dot.x -= SPREAD * Math.cos((2 * Math.PI * at) / spot.length);
      dot.y -= SPREAD * Math.sin((2 * Math.PI * at) / spot.length);
    });
  }
  return { dots: [...spots.values()].flat(), dotOfRow };
}
