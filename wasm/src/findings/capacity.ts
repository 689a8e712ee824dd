/** The sets of a capacity that is typed by hand. */

import type { Capacity } from "../api/ranking";

/** Every subset, the smallest first. */
export function subsetsOf(names: readonly string[]): string[][] {
  const subsets: string[][] = [[]];
  for (const name of names.toReversed()) subsets.unshift(...subsets.map((set) => [name, ...set]));
  return subsets.sort((a, b) => a.length - b.length);
}

/** With at most this many conditions, every set is typed. */
export const FEW_CONDITIONS = 4;

/** The sets whose worth is typed. */
export function usualSets(names: string[]): string[][] {
  return names.length <= FEW_CONDITIONS ? subsetsOf(names).slice(1, -1) : names.map((name) => [name]);
}

/** A capacity to start typing from: each set is worth its share of the conditions. */
export function evenCapacity(names: string[]): Capacity {
  return usualSets(names).map((attributes) => ({
    attributes,
    value: Number((attributes.length / names.length).toFixed(2)),
  }));
}
