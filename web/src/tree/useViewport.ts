import { useRef, useState } from "preact/hooks";
import { type Box, type Layout, ROW } from "./layout";

export interface Point {
  x: number;
  y: number;
}

/** Where the drawing's origin is on the canvas, and how large it is drawn. */
export interface View extends Point {
  scale: number;
}

/** Left alone, a tree shrinks to fit only as far as it stays legible. */
const LEGIBLE = 0.72;
const ROOMY = 1.2;
const SMALLEST = 0.15;
const LARGEST = 3;
/** Room around the boxes for the cut and its marks. */
const AROUND = { left: 10, right: 34, top: 24, bottom: 8 };
/** More room on the right, for the tags of the search's steps. */
const FOR_TAGS = 24;
/** How much of the drawing a pan must leave on the canvas. */
const KEPT = 60;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export function isLegibleIn({ ends }: Layout, width: number): boolean {
  return (AROUND.left + ends[ends.length - 1] + AROUND.right) * LEGIBLE <= width;
}

export type Viewport = ReturnType<typeof useViewport>;

/** Pan and zoom. Until the reader moves it, the view follows the tree as it changes. */
export function useViewport(
  layout: Layout,
  { width, height }: { width: number; height: number },
  tagged: boolean,
) {
  const [moved, setMoved] = useState<View>();
  const [left, right] = [
    -AROUND.left,
    layout.ends[layout.ends.length - 1] + AROUND.right + (tagged ? FOR_TAGS : 0),
  ];
  const [top, bottom] = [layout.top - AROUND.top, layout.bottom + AROUND.bottom];

  function fitted(least: number): View {
    const tall = height / (bottom - top);
    // Shrinking is of no use to a tree that must be scrolled through in any case.
    const scale = clamp(Math.min(width / (right - left), tall < 0.7 * least ? 1 : tall), least, ROOMY);
    const x = Math.max(0, (width - (right - left) * scale) / 2) - left * scale;
    const fits = (bottom - top) * scale <= height + 1;
    const y = fits
      ? (height - (top + bottom) * scale) / 2
      : clamp(height / 2, height - bottom * scale, -top * scale);
    return { x, y, scale };
  }

  function kept({ x, y, scale }: View): View {
    return {
      x: clamp(x, KEPT - right * scale, width - KEPT - left * scale),
      y: clamp(y, KEPT - bottom * scale, height - KEPT - top * scale),
      scale,
    };
  }

  const view = moved ? kept(moved) : fitted(LEGIBLE);
  // Several events can come between two renders, and each builds on the one before.
  const latest = useRef(view);
  latest.current = view;

  function set(next: View): void {
    latest.current = kept(next);
    setMoved(latest.current);
  }

  function pan(dx: number, dy: number): void {
    const { x, y, scale } = latest.current;
    if (dx || dy) set({ x: x + dx, y: y + dy, scale });
  }

  return {
    view,
    pan,
    /** Pans no further than the drawing reaches, as a wheel would scroll it. Returns whether it moved. */
    scroll(dx: number, dy: number): boolean {
      const { x, y, scale } = latest.current;
      const across = clamp(dx, Math.min(0, width - right * scale - x), Math.max(0, -left * scale - x));
      const down = clamp(dy, Math.min(0, height - bottom * scale - y), Math.max(0, -top * scale - y));
      const moves = Math.abs(across) + Math.abs(down) > 0.01;
      if (moves) pan(across, down);
      return moves;
    },
    zoom(factor: number, about: Point = { x: width / 2, y: height / 2 }): void {
      const { x, y, scale } = latest.current;
      const by = clamp(scale * factor, SMALLEST, LARGEST) / scale;
      set({ x: about.x - (about.x - x) * by, y: about.y - (about.y - y) * by, scale: scale * by });
    },
    fit(): void {
      const whole = fitted(SMALLEST);
      setMoved(whole.scale < LEGIBLE ? whole : undefined);
    },
    reveal(box: Box): void {
      const { x, y, scale } = latest.current;
      const into = (from: number, to: number, size: number) => (from < 0 ? -from : Math.min(0, size - to));
      const [start, middle] = [x + box.x * scale, y + box.y * scale];
      const half = (ROW / 2) * scale;
      pan(
        into(start - 4, start + (box.width + 10) * scale, width),
        into(middle - half, middle + half, height),
      );
    },
  };
}
