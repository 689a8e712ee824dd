/** What the page says around a drawing, drawn into its picture: the title, the axes' names, the key and the caption. */

export interface Axes {
  across?: string;
  down?: string;
}

export interface Labels {
  title: string;
  /** The names of the axes, where the drawing does not hold them. */
  axes?: Axes;
  /** A swatch in it, with the text beside it, is an entry of the key. */
  caption?: Element | string | null;
}

const LINE = 18;
const [TITLE_SIZE, TEXT_SIZE] = [15, 12];
/** Text is wrapped to the drawing's width, but no narrower than this. */
const MIN_WIDTH = 320;
const [SWATCH, KEY_GAP] = [14, 14];

export function svgElement(tag: string, attributes: object, text = ""): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

function captionParts(caption: Labels["caption"]): { key: [name: string, colour: string][]; note: string } {
  if (typeof caption === "string" || !caption) return { key: [], note: caption ?? "" };
  const copy = caption.cloneNode(true) as Element;
  for (const left of copy.querySelectorAll(":has(> .swatch), [data-no-export]")) left.remove();
  return {
    key: Array.from(caption.querySelectorAll(".swatch"), (swatch) => [
      swatch.parentElement?.textContent ?? "",
      getComputedStyle(swatch).backgroundColor,
    ]),
    note: copy.textContent ?? "",
  };
}

/** The labels of what `svg` draws, and the box that holds the drawing with them. */
export function labelsAround(
  svg: SVGSVGElement,
  { title, axes = {}, caption }: Labels,
): { group: SVGElement; box: DOMRect } {
  const drawn = svg.getBBox();
  const { color, fontFamily } = getComputedStyle(svg);
  const group = svgElement("g", { fill: color, "font-family": fontFamily, "font-size": TEXT_SIZE });
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const left = drawn.x - (axes.down ? LINE + 4 : 0);
  let right = Math.max(drawn.x + drawn.width, left + MIN_WIDTH);
  const write = (text: string, x: number, y: number, more = {}) =>
    group.append(svgElement("text", { x, y, ...more }, text));

  function wrapped(text: string, font: string): string[] {
    ruler.font = `${font}px ${fontFamily}`;
    const lines: string[] = [];
    for (const word of text.match(/\S+/g) ?? []) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && left + ruler.measureText(longer).width <= right)
        lines[lines.length - 1] = longer;
      else lines.push(word);
      right = Math.max(right, left + ruler.measureText(word).width);
    }
    return lines;
  }

  const heading = wrapped(title, `600 ${TITLE_SIZE}`);
  const top = drawn.y - LINE * heading.length - 12;
  for (const [at, line] of heading.entries())
    write(line, left, top + TITLE_SIZE + at * LINE, { "font-size": TITLE_SIZE, "font-weight": 600 });

  const { key, note } = captionParts(caption);
  const noteLines = wrapped(note, `${TEXT_SIZE}`);
  const centred = { "text-anchor": "middle" };
  let y = drawn.y + drawn.height;
  if (axes.down) {
    y = Math.max(y, drawn.y + ruler.measureText(axes.down).width);
    write(axes.down, -(drawn.y + y) / 2, left + TEXT_SIZE, { ...centred, transform: "rotate(-90)" });
  }
  if (axes.across) {
    const half = Math.max(drawn.width, ruler.measureText(axes.across).width) / 2;
    y += LINE;
    write(axes.across, drawn.x + half, y, centred);
    right = Math.max(right, drawn.x + 2 * half);
  }
  y += 4;
  let x = Infinity;
  for (const [name, fill] of key) {
    const width = SWATCH + ruler.measureText(name).width;
    if (x + width > right) [x, y] = [left, y + LINE];
    group.append(svgElement("circle", { cx: x + 5, cy: y - 4, r: 4.5, fill }));
    write(name, x + SWATCH, y);
    right = Math.max(right, x + width);
    x += width + KEY_GAP;
  }
  for (const line of noteLines) {
    y += LINE;
    write(line, left, y, { opacity: 0.75 });
  }
  return { group, box: new DOMRect(left, top, right - left, y - top) };
}
