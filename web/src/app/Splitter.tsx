import { useState } from "preact/hooks";

const [LEAST, MOST, KEY_STEP] = [15, 85, 5];
const keySteps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The gap between two panes. Dragging it, or an arrow key, sets the share of the pane before it. */
export function Splitter({ label, orientation }: { label: string; orientation: "horizontal" | "vertical" }) {
  const [share, setShare] = useState(50);
  const [start, size] = orientation === "vertical" ? (["x", "width"] as const) : (["y", "height"] as const);

  /** `edge` gives the pane's new size in pixels, from its box and that of both panes. */
  function resize({ currentTarget }: Event, edge: (pane: DOMRect, whole: DOMRect) => number) {
    const pane = (currentTarget as Element).previousElementSibling as HTMLElement;
    const whole = (pane.parentElement as Element).getBoundingClientRect();
    const next = Math.min(
      MOST,
      Math.max(LEAST, (100 * edge(pane.getBoundingClientRect(), whole)) / whole[size]),
    );
    pane.dataset.sized = "";
    pane.style.setProperty("--share", `${next}%`);
    setShare(Math.round(next));
  }

  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuenow={share}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          resize(event, (pane) => event[start] - pane[start]);
      }}
      onKeyDown={(event) => {
        const step = keySteps[event.key];
        if (step) resize(event, (pane, whole) => pane[size] + (step * KEY_STEP * whole[size]) / 100);
      }}
    />
  );
}
