import { useLayoutEffect, useRef } from "preact/hooks";
import { BOX_HEIGHT, type Box } from "./layout";
import type { View } from "./useViewport";

const MIN_WIDTH = 150;

interface Props {
  box: Box;
  view: View;
  canvasWidth: number;
  /** Gets the name, or "" if there is to be no change. Returns false if it is refused. */
  onFinish: (name: string, byKey: boolean) => boolean;
}

/** A text field that lies over a concept while it is being named. */
export function NameInput({ box, view, canvasWidth, onFinish }: Props) {
  const ref = useRef<HTMLInputElement>(null);
  const finished = useRef(false);
  useLayoutEffect(() => {
    const input = ref.current as HTMLInputElement;
    input.value = box.item.label;
    input.focus({ preventScroll: true });
    input.select();
  }, []);

  function finish(name: string, byKey = false): boolean {
    finished.current ||= onFinish(name, byKey);
    return finished.current;
  }

  const width = Math.max(MIN_WIDTH, box.width * view.scale + 8);
  const left = Math.max(4, Math.min(view.x + box.x * view.scale - 4, canvasWidth - width - 4));
  const height = Math.max(BOX_HEIGHT, BOX_HEIGHT * view.scale) + 4;
  return (
    <input
      ref={ref}
      type="text"
      class="tree-name"
      aria-label="Name of the concept"
      enterKeyHint="done"
      style={{
        left: `${left}px`,
        top: `${view.y + box.y * view.scale - height / 2}px`,
        width: `${width}px`,
        height: `${height}px`,
      }}
      onBlur={(event) => finish(event.currentTarget.value) || finish("")}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        finish(event.key === "Enter" ? event.currentTarget.value : "", true);
      }}
    />
  );
}
