import type { Study } from "roughcut";

const HUES = 8;
const known = new WeakMap<Study, (decision: string) => string>();

/**
 * A CSS colour for each decision, for marks and never for text. Colours go by the order of the names, so they
 * stay put when rows move or the tree changes. Concepts that label no row are grey.
 */
export function decisionColours(study: Study): (decision: string) => string {
  let colourOf = known.get(study);
  if (!colourOf) {
    const names = study.concepts.filter(({ labelsRows }) => labelsRows).map(({ name }) => name);
    const colours = new Map(names.sort().map((name, index) => [name, colourAt(index)]));
    colourOf = (decision) => colours.get(decision) ?? "var(--c-none)";
    known.set(study, colourOf);
  }
  return colourOf;
}

function colourAt(index: number): string {
  const hue = `var(--c${index % HUES})`;
  const shade = [undefined, "white", "black"][Math.floor(index / HUES) % 3];
  return shade ? `color-mix(in srgb, ${hue} 60%, ${shade})` : hue;
}

/** A dot of colour to put before a decision's name. */
export function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ background: colour }} />;
}
