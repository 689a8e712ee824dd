import type { Study } from "roughcut";
import { decisionColours, Swatch } from "../ui";

/** A decision's name after its colour. */
export function Decision({ name, study }: { name: string; study: Study }) {
  return (
    <span class="decision">
      <Swatch colour={decisionColours(study)(name)} />
      {name}
    </span>
  );
}
