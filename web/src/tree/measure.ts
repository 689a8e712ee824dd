const widths = new Map<string, number>();
let pen: OffscreenCanvasRenderingContext2D | null;

/** The width of a concept's label in the font that `element` uses. */
export function labelWidth(element: Element | null, text: string): number {
  if (!element) return 0;
  if (!pen) {
    pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.font = `500 13px ${getComputedStyle(element).fontFamily}`;
  }
  const width = widths.get(text) ?? pen.measureText(text).width;
  widths.set(text, width);
  return width;
}
