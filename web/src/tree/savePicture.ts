import type { Workbench } from "../state";
import { download, fileNameFor } from "../ui";
import { pictureOf, pngOf } from "../ui/picture";

export async function savePicture(
  workbench: Workbench,
  svg: SVGSVGElement,
  name: string,
  format: "svg" | "png",
) {
  const picture = pictureOf(svg);
  const fileName = fileNameFor(`${workbench.doc.peek().title} ${name}`, format);
  if (format === "svg") download(workbench, fileName, picture.text, "image/svg+xml");
  else download(workbench, fileName, await pngOf(picture), "image/png");
}
