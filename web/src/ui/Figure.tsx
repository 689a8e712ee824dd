import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWorkbench } from "../state";
import { Menu } from "./Menu";
import { download, fileNameFor } from "./output";
import { pictureOf, pngOf } from "./picture";

interface FigureProps {
  /** Names the files, as in "concept tree". */
  name: string;
  caption?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Offers the SVG inside it as an SVG or PNG file, less any element marked `data-no-export`. */
export function Figure({ name, caption, class: extra = "", children }: FigureProps) {
  const workbench = useWorkbench();
  const ref = useRef<HTMLElement>(null);

  async function save(format: "svg" | "png") {
    const svg = ref.current?.querySelector<SVGSVGElement>("svg:not(.icon)");
    if (!svg) return;
    const picture = pictureOf(svg);
    const fileName = fileNameFor(`${workbench.doc.peek().title} ${name}`, format);
    if (format === "svg") download(workbench, fileName, picture.text, "image/svg+xml");
    else download(workbench, fileName, await pngOf(picture), "image/png");
  }

  const items = (["svg", "png"] as const).map((format) => ({
    label: `Save as ${format.toUpperCase()}`,
    run: () => save(format).catch(workbench.fail),
  }));
  return (
    <figure ref={ref} class={`figure ${extra}`}>
      {children}
      <Menu
        icon="download"
        label={`Save the ${name} as a picture`}
        hideLabel
        class="figure-save"
        items={items}
      />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
