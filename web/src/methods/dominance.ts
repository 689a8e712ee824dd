/** The monotone rules of an ordered table. */

import { isOrdered } from "roughcut";
import type { MethodDescriptor } from "./descriptor";

export const dominance: MethodDescriptor = {
  label: "Dominance rules",
  term: "dominance rules",
  tab: "rules",
  panels: ["settings"],
  settings: ({ rules: { epsilon, minSupport, effort } }) => ({ epsilon, minSupport, effort }),
  fields: [{ name: "epsilon", label: "Tolerance ε", term: "ε", range: { min: 0, max: 1 }, unset: "auto" }],
  variants: [0, 0.01, 0.05, 0.1].map((epsilon) => ({ label: `Tolerance ε ${epsilon}`, change: { epsilon } })),
  compared: true,
  suits: isOrdered,
};
