import type { Workbench } from "../state";
import { download, fileNameFor } from "./output";
import { type Labels, labelsAround, svgElement } from "./picture-labels";

/** The styles that an SVG takes from the page, and so must carry with it when it leaves. */
const CARRIED = (
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin opacity " +
  "font-family font-size font-weight font-style text-anchor dominant-baseline paint-order visibility display"
).split(" ");
const PADDING = 12;
const MAX_PIXELS = 8192;
/** What XML cannot hold, although a label in the page can. */
const NOT_XML = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

interface Picture {
  text: string;
  width: number;
  height: number;
}

/** All that `svg` draws, as a file that stands alone, whatever part of it is in view. */
function pictureOf(svg: SVGSVGElement, labels: Labels): Picture {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    for (const name of CARRIED) element.setAttribute(name, style.getPropertyValue(name));
    if (style.transform !== "none") element.setAttribute("transform", style.transform);
    for (const name of ["class", "style", "tabindex"]) element.removeAttribute(name);
  });
  for (const element of copy.querySelectorAll("[data-no-export]")) element.remove();

  const { group, box } = labelsAround(svg, labels);
  const [x, y] = [box.x - PADDING, box.y - PADDING];
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side + 2 * PADDING));
  const fill = getComputedStyle(svg).getPropertyValue("flood-color");
  copy.prepend(svgElement("rect", { x, y, width, height, fill }));
  copy.append(group);
  copy.removeAttribute("style");
  for (const [name, value] of Object.entries({ width, height, viewBox: `${x} ${y} ${width} ${height}` })) {
    copy.setAttribute(name, `${value}`);
  }
  return { text: new XMLSerializer().serializeToString(copy).replace(NOT_XML, " "), width, height };
}

async function pngOf({ text, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const scale = Math.min(2, MAX_PIXELS / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Downloads all that `svg` draws under a title, less any element marked `data-no-export`. `name` is as in "concept tree". */
export async function savePicture(
  workbench: Workbench,
  svg: SVGSVGElement,
  name: string,
  format: "svg" | "png",
  around: Omit<Labels, "title">,
): Promise<void> {
  const { title } = workbench.doc.peek();
  const picture = pictureOf(svg, { ...around, title: `${title}: ${name}` });
  const fileName = fileNameFor(`${title} ${name}`, format);
  if (format === "svg") download(workbench, fileName, picture.text, "image/svg+xml");
  else download(workbench, fileName, await pngOf(picture), "image/png");
}
