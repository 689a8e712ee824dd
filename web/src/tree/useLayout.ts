import { useMemo } from "preact/hooks";
import { indented, type Layout, layOut } from "./layout";
import type { Editor } from "./useEditor";
import { isLegibleIn } from "./useViewport";

const NARROW = 520;
const widths = new Map<string, number>();
let pen: OffscreenCanvasRenderingContext2D | undefined;

/** The width of a concept's label in the font that `element` uses. */
function labelWidth(element: Element, text: string): number {
  if (!pen) {
    pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.font = `500 13px ${getComputedStyle(element).fontFamily}`;
  }
  const width = widths.get(text) ?? pen.measureText(text).width;
  widths.set(text, width);
  return width;
}

/** The tree laid out in `frame`, for a canvas of this width. */
export function useLayout(
  { tree, selection: { isFolded } }: Editor,
  frame: Element | null,
  width: number,
): Layout {
  const narrow = width < NARROW;
  const columns = useMemo(() => {
    const measure = (text: string) => (frame ? labelWidth(frame, text) : 0);
    return layOut(tree, { isFolded, measure, gap: narrow ? 26 : 44 });
  }, [tree, isFolded, narrow, frame]);
  const indents = narrow && !isLegibleIn(columns, width);
  return useMemo(() => (indents ? indented(columns) : columns), [columns, indents]);
}
