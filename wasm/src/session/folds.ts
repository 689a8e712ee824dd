import type { Fold } from "#core";
import { RoughcutError } from "../api/error";
import { type Filled, MAX_COUNT } from "../api/options";
import type { foldEntries } from "../api/validation";
import type { Session } from "./session";

/** The folds to test, those of each repeat one after another. */
export function foldsOf({ core, handle, table }: Session, options: Filled<typeof foldEntries>): Fold[] {
  const { folds, seed, repeats, sample = MAX_COUNT } = options;
  if (typeof folds === "number")
    return Array.from({ length: repeats }, (_, at) =>
      core.seededFolds(handle, folds, (seed + at) >>> 0, sample),
    ).flat();
  if (repeats > 1) {
    throw new RoughcutError(
      "bad-option",
      "These folds are fixed, so repeats would all be alike. Give a number of folds.",
    );
  }
  if (folds === "leave-one-out") return core.fixedFolds(handle, []);
  const given = Array.from(folds);
  if (given.length !== table.decisions.length || !given.every(Number.isFinite)) {
    throw new RoughcutError(
      "bad-option",
      `Give one fold number for each of the ${table.decisions.length} rows with a decision, or just a number of folds.`,
    );
  }
  const places = new Map([...new Set(given)].sort((a, b) => a - b).map((fold, place) => [fold, place]));
  return core.fixedFolds(
    handle,
    given.map((fold) => places.get(fold) ?? 0),
  );
}
