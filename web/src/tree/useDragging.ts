import { useRef, useState } from "preact/hooks";
import type { Editor } from "./useEditor";
import { pointIn, SLOP } from "./usePanning";
import type { Point } from "./useViewport";

export interface Drag extends Point {
  names: readonly string[];
  /** The concept in the drawing that the pointer is over. */
  target?: string;
  /** With Alt held, a drop adds a parent instead of moving. */
  also: boolean;
}

/** A finger that rests this long on a concept has picked it up, even where a swipe would scroll the page. */
const HOLD_MS = 250;

export function conceptAt(target: EventTarget | null): string | undefined {
  return (target as Element | null)?.closest("[data-concept]")?.getAttribute("data-concept") ?? undefined;
}

/** Dragging concepts, from the drawing or the tray, onto a parent. The handlers go on an element that holds both. */
export function useDragging(editor: Editor) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ start: Point; names: readonly string[]; moved: boolean; at: number } | undefined>(
    undefined,
  );

  function dragAt(event: PointerEvent, names: readonly string[]): Drag {
    const area = event.currentTarget as Element;
    const under = (area.getRootNode() as Document | ShadowRoot).elementFromPoint(
      event.clientX,
      event.clientY,
    );
    const over = area.contains(under) ? conceptAt(under?.closest("[role=treeitem]") ?? null) : undefined;
    const target = over === undefined || names.includes(over) ? undefined : over;
    return { ...pointIn(area, event), names, target, also: event.altKey };
  }

  function cancel(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  const handlers = {
    onPointerDown(event: PointerEvent): void {
      cancel();
      const name = conceptAt(event.target);
      if (name === undefined || editor.locked || event.button !== 0 || !event.isPrimary) return;
      if (!editor.tree.get(name)?.parents.length) return;
      const names = editor.movable.includes(name) ? editor.movable : [name];
      press.current = {
        start: pointIn(event.currentTarget as Element, event),
        names,
        moved: false,
        at: event.timeStamp,
      };
    },
    onPointerMove(event: PointerEvent): void {
      const held = press.current;
      if (!held || event.buttons === 0) return;
      const next = dragAt(event, held.names);
      if (!held.moved && Math.hypot(next.x - held.start.x, next.y - held.start.y) <= SLOP) return;
      held.moved = true;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setDrag(next);
    },
    onPointerUp(event: PointerEvent): void {
      const dropped = press.current?.moved ? dragAt(event, press.current.names) : undefined;
      cancel();
      if (dropped?.target !== undefined) editor.move(dropped.names, dropped.target, dropped.also);
    },
    onTouchMove(event: TouchEvent): void {
      if (press.current && event.cancelable && event.timeStamp - press.current.at > HOLD_MS)
        event.preventDefault();
    },
    onPointerCancel: cancel,
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && cancel(),
  };
  return { drag, handlers };
}
