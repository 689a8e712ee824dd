import type { Weights } from "../api/ranking";
import type { Session } from "./session";

/** One weight for each condition: those given, and for the rest the column's own. The core finds Shapley weights. */
export function coreWeights(
  session: Session,
  given: Weights = {},
): { weights: number[]; shapleyWeights: boolean } {
  const weights = session.table.conditions.map((condition) => condition.weight);
  if (given === "shapley") return { weights, shapleyWeights: true };
  for (const [name, weight] of Object.entries(given)) weights[session.attributeIndex(name)] = weight;
  return { weights, shapleyWeights: false };
}
