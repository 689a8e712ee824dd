import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Figure, useSize } from "../ui";
import type { FigureProps } from "../ui/Figure";

interface ChartProps extends Pick<FigureProps, "name" | "axes" | "caption"> {
  /** Draws an `svg` of class `chart` for the room there is. */
  children: (width: number) => ComponentChildren;
}

/** A drawing that fills the width of its place and can be saved as SVG or PNG. */
export function Chart({ children, ...labels }: ChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  return (
    <div ref={box} class="chart-box">
      {width > 0 && <Figure {...labels}>{children(width)}</Figure>}
    </div>
  );
}

/** The attributes that make a part of a drawing a toggle button. */
export function pressable(label: string, pressed: boolean, onPress: () => void) {
  return {
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": pressed,
    onClick: onPress,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress();
    },
  };
}
