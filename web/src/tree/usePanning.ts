import { useRef, useState } from "preact/hooks";
import type { Point, Viewport } from "./useViewport";

/** A press that travels less than this many pixels is a click. */
export const SLOP = 5;

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Options {
  /** Whether a press here belongs to a concept and not to the canvas. */
  isTaken: (event: PointerEvent) => boolean;
  onBlankClick: () => void;
  /** Gets the area that was swept with Shift held, in the drawing's units. */
  onSweep: (area: Area) => void;
}

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  // A slide deck may scale the whole page.
  const box = element.getBoundingClientRect();
  const scale = box.width / element.clientWidth || 1;
  return { x: (clientX - box.left) / scale, y: (clientY - box.top) / scale };
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The canvas's own gestures: drag to pan, pinch or Ctrl and wheel to zoom, and Shift and drag to select. */
export function usePanning(viewport: Viewport, { isTaken, onBlankClick, onSweep }: Options) {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<{ start: Point; sweeps: boolean; moved: boolean } | undefined>(undefined);
  const [swept, setSwept] = useState<Area>();
  const pointOf = (event: MouseEvent) => pointIn(event.currentTarget as Element, event);

  function areaBetween(a: Point, b: Point): Area {
    const { x, y, scale } = viewport.view;
    const [left, right] = [a.x, b.x].map((at) => (at - x) / scale).sort((p, q) => p - q);
    const [top, bottom] = [a.y, b.y].map((at) => (at - y) / scale).sort((p, q) => p - q);
    return { left, top, right, bottom };
  }

  function release(event: PointerEvent): void {
    const ended = pointers.delete(event.pointerId) && event.type === "pointerup" ? press.current : undefined;
    if (ended?.moved && ended.sweeps) onSweep(areaBetween(ended.start, pointOf(event)));
    if (ended && !ended.moved && event.target === event.currentTarget) onBlankClick();
    press.current = undefined;
    setSwept(undefined);
  }

  const handlers = {
    onPointerDown(event: PointerEvent): void {
      if (event.button === 2) return;
      if (event.isPrimary) pointers.clear();
      const start = pointOf(event);
      pointers.set(event.pointerId, start);
      press.current =
        pointers.size > 1 || isTaken(event) ? undefined : { start, sweeps: event.shiftKey, moved: false };
    },
    onPointerMove(event: PointerEvent): void {
      const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
      if (!before || event.buttons === 0) return;
      const other = [...pointers.values()].find((point) => point !== before);
      pointers.set(event.pointerId, now);
      const held = press.current;
      if (other) {
        viewport.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
        viewport.zoom(distance(now, other) / (distance(before, other) || 1), {
          x: (now.x + other.x) / 2,
          y: (now.y + other.y) / 2,
        });
      } else if (held && (held.moved || distance(held.start, now) > SLOP)) {
        held.moved = true;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        if (held.sweeps) setSwept(areaBetween(held.start, now));
        else viewport.pan(now.x - before.x, now.y - before.y);
      }
    },
    onTouchMove(event: TouchEvent): void {
      if (event.touches.length > 1 && event.cancelable) event.preventDefault();
    },
    onPointerUp: release,
    onPointerCancel: release,
    onWheel(event: WheelEvent): void {
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
      const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
      if (event.ctrlKey || event.metaKey)
        viewport.zoom(Math.exp(Math.max(-25, Math.min(25, dy)) / 100), pointOf(event));
      // With nothing more to show, the wheel goes on to scroll the page that the tree is embedded in.
      else if (!viewport.scroll(dx, dy)) return;
      event.preventDefault();
    },
  };
  return { handlers, swept };
}
