import type { Workbench } from "../state";
import { download, fileNameFor } from "./output";

/** The styles that an SVG takes from the page, and so must carry with it when it leaves. */
const CARRIED = (
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin opacity " +
  "font-family font-size font-weight font-style text-anchor dominant-baseline paint-order visibility display"
).split(" ");
const PADDING = 12;
const MOST_PIXELS = 8192;

interface Picture {
  text: string;
  width: number;
  height: number;
}

/** All that `svg` draws, as a file that stands alone, whatever part of it is in view. */
function pictureOf(svg: SVGSVGElement): Picture {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    for (const name of CARRIED) element.setAttribute(name, style.getPropertyValue(name));
    if (style.transform !== "none") element.setAttribute("transform", style.transform);
    for (const name of ["class", "style", "tabindex"]) element.removeAttribute(name);
  });
  for (const element of copy.querySelectorAll("[data-no-export]")) element.remove();

  const box = svg.getBBox();
  const [x, y] = [box.x - PADDING, box.y - PADDING];
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side + 2 * PADDING));
  const paper = document.createElementNS(svg.namespaceURI, "rect");
  const fill = getComputedStyle(svg).getPropertyValue("flood-color");
  for (const [name, value] of Object.entries({ x, y, width, height, fill }))
    paper.setAttribute(name, `${value}`);
  copy.prepend(paper);
  copy.removeAttribute("style");
  for (const [name, value] of Object.entries({ width, height, viewBox: `${x} ${y} ${width} ${height}` })) {
    copy.setAttribute(name, `${value}`);
  }
  return { text: new XMLSerializer().serializeToString(copy), width, height };
}

async function pngOf({ text, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const scale = Math.min(2, MOST_PIXELS / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Downloads all that `svg` draws, less any element marked `data-no-export`. `name` is as in "concept tree". */
export async function savePicture(
  workbench: Workbench,
  svg: SVGSVGElement,
  name: string,
  format: "svg" | "png",
): Promise<void> {
  const picture = pictureOf(svg);
  const fileName = fileNameFor(`${workbench.doc.peek().title} ${name}`, format);
  if (format === "svg") download(workbench, fileName, picture.text, "image/svg+xml");
  else download(workbench, fileName, await pngOf(picture), "image/png");
}
