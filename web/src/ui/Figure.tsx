import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWorkbench } from "../state";
import { Menu } from "./Menu";
import { savePicture } from "./picture";
import type { Axes } from "./picture-labels";

export interface FigureProps {
  /** Names the pictures and their files, as in "concept tree". */
  name: string;
  /** For the pictures, where the drawing does not name its own. */
  axes?: Axes;
  caption?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Offers the SVG inside it as an SVG or PNG file with its caption, less any element marked `data-no-export`. */
export function Figure({ name, axes, caption, class: extra = "", children }: FigureProps) {
  const workbench = useWorkbench();
  const ref = useRef<HTMLElement>(null);

  async function save(format: "svg" | "png") {
    const svg = ref.current?.querySelector<SVGSVGElement>("svg:not(.icon)");
    if (svg)
      await savePicture(workbench, svg, name, format, {
        axes,
        caption: ref.current?.querySelector("figcaption"),
      });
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
