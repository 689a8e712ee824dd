import { useRef, useState } from "preact/hooks";

/** A press that moves less than this many pixels is a click. */
const SLOP = 5;

/** Places in the list: of the row in hand, and of the row that it is over. */
export interface RowDrag {
  from: number;
  to: number;
}

/**
 * Lets a row of a list be dropped on another. Give `handlers` to an element around the list. A mouse may take a row
 * anywhere; a finger, which must also scroll, only by its `.grip`.
 */
export function useRowDrag(onDrop: (drag: RowDrag) => void) {
  const [drag, setDrag] = useState<RowDrag>();
  const press = useRef<{ items: Element[]; from: number; y: number; moved?: RowDrag }>(undefined);

  function end() {
    press.current = undefined;
    setDrag(undefined);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const held = event.pointerType === "mouse" ? ".grip, .bar-row" : ".grip";
      const item = (event.target as Element).closest(held)?.closest("li");
      if (!item?.parentElement || event.button !== 0) return;
      const items = Array.from(item.parentElement.children);
      press.current = { items, from: items.indexOf(item), y: event.clientY };
    },
    onPointerMove(event: PointerEvent) {
      const held = press.current;
      if (!held) return;
      if (event.buttons === 0) return end();
      if (!held.moved && Math.abs(event.clientY - held.y) < SLOP) return;
      // Once captured, the release is no click on the row.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const over = held.items.findLastIndex((item) => item.getBoundingClientRect().top <= event.clientY);
      held.moved = { from: held.from, to: Math.max(0, over) };
      setDrag(held.moved);
    },
    onPointerUp() {
      const moved = press.current?.moved;
      end();
      if (moved && moved.from !== moved.to) onDrop(moved);
    },
    onPointerCancel: end,
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape") end();
    },
  };
  return { drag, handlers };
}
