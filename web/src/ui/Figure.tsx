import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWorkbench } from "../state";
import { Menu } from "./Menu";
import { savePicture } from "./picture";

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
    if (svg) await savePicture(workbench, svg, name, format);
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
