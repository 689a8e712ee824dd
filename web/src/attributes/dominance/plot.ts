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

/** Of a larger table, an even sample of this many rows is drawn. */
export const MAX_DRAWN = 1500;
/** An axis with more values than this picks the shortest of neighbouring ones as its tick. */
const FEW_VALUES = 30;
/** In pixels: dots this close are one. */
const CELL = 2;
/** The radius, in pixels, of the circle on which the grades of one spot are set apart. */
const SPREAD = 3.5;

export function scaleOf({ numbers }: Axis, from: number, to: number): Scale {
  const span = numbers[numbers.length - 1] - numbers[0];
  return (code) =>
    from + (to - from) * (code < numbers.length && span === 0 ? 0.5 : (numbers[code] - numbers[0]) / span);
}

/** The codes of values that lie at least `gap` pixels apart. */
export function ticksOf({ values }: Axis, scale: Scale, gap: number): number[] {
  const reach = values.length > FEW_VALUES ? gap : 0;
  const apart = (a: number, b: number) => Math.abs(scale(a) - scale(b));
  const ticks: number[] = [];
  for (let first = 0; first < values.length; first++) {
    if (ticks.length > 0 && apart(first, ticks[ticks.length - 1]) < gap) continue;
    let best = first;
    for (let code = first; code < values.length && apart(code, first) < reach; code++)
      if (values[code].length < values[best].length) best = code;
    ticks.push(best);
    first = best;
  }
  return ticks;
}

/** The dots to draw, and a function that gives any row's dot, whether the sample holds it or not. */
export function dotsOf(
  rowCount: number,
  place: (row: number) => Pick<Dot, "x" | "y" | "grade">,
): { dots: Dot[]; dotOf: (row: number) => Dot | undefined } {
  const alone = (row: number) => {
    const dot = { ...place(row), row, count: 0 };
    return Number.isNaN(dot.x + dot.y) ? undefined : dot;
  };
  const spots = new Map<number, Dot[]>();
  const drawn = new Map<number, Dot>();
  const size = Math.min(rowCount, MAX_DRAWN);
  for (let at = 0; at < size; at++) {
    const own = alone(Math.floor((at * rowCount) / size));
    if (!own) continue;
    const key = Math.round(own.x / CELL) * 2 ** 16 + Math.round(own.y / CELL);
    const spot = spots.get(key) ?? [];
    spots.set(key, spot);
    const dot = spot.find(({ grade }) => grade === own.grade) ?? own;
    if (dot === own) spot.push(dot);
    dot.count++;
    drawn.set(own.row, dot);
  }
  for (const spot of spots.values()) {
    if (spot.length === 1) continue;
    spot.sort((a, b) => a.grade - b.grade);
    spot.forEach((dot, at) => {
      dot.x -= SPREAD * Math.cos((2 * Math.PI * at) / spot.length);
      dot.y -= SPREAD * Math.sin((2 * Math.PI * at) / spot.length);
    });
  }
  return { dots: [...spots.values()].flat(), dotOf: (row) => drawn.get(row) ?? alone(row) };
}
