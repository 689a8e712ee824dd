import { RoughcutError } from "../api/error";
import type { Weights } from "../api/ranking";
import { shapleyWeights } from "./attributes";
import { numberOption } from "./checks";
import type { Session } from "./session";

/** One weight for each condition: those given, and for the rest the column's own. */
export function resolveWeights(session: Session, weights: Weights = {}): number[] {
  if (weights === "shapley") return shapleyWeights(session);
  if (typeof weights !== "object" || weights === null) {
    throw new RoughcutError("bad-option", 'Give weights as numbers by column name, or as "shapley".');
  }
  const resolved = session.table.conditions.map((condition) => condition.weight);
  for (const [name, weight] of Object.entries(weights)) {
    resolved[session.attributeIndex(name)] = numberOption(`The weight of "${name}"`, weight, 1, 0, 1e15);
  }
  return resolved;
}
