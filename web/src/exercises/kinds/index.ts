import type { Kind } from "../question";
import { alternatives } from "./alternatives";
import { approximations } from "./approximations";
import { choquet } from "./choquet";
import { cut } from "./cut";
import { dominance } from "./dominance";
import { gamma } from "./gamma";
import { reducts } from "./reducts";
import { strongest } from "./strongest";

/** By the names that pages and links use, in the order of the course. */
export const kinds = {
  approximations,
  gamma,
  reducts,
  choquet,
  strongest,
  cut,
  dominance,
  alternatives,
} satisfies Record<string, Kind>;

export type KindName = keyof typeof kinds;
