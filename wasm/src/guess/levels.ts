/** Finds the columns that name the concepts above the decision: family and genus before species. */

import type { SetColumn } from "../coding/options";
import { isMissing } from "../sheet/numbers";
import { unpackTexts } from "../sheet/texts";
import { saysLevel, saysRank, saysSubdivision, suggestsLevel } from "../sheet/usual-names";
import { fold, tidy } from "../sheet/words";

/** How many values each column has, if every value of `narrow` lies under one value of `broad`. */
function nesting(broad: SetColumn, narrow: SetColumn, rows: Uint32Array): [number, number] | undefined {
  const [above, below] = [broad, narrow].map(({ values }) =>
    unpackTexts(values).map((text) => fold(tidy(text))),
  );
  const parents = new Map<string, string>();
  for (const row of rows) {
    const parent = above[broad.codes[row]];
    const child = below[narrow.codes[row]];
    if (isMissing(child) || isMissing(parent)) continue;
    const key = child === "other" ? `${parent}\n${child}` : child;
    if ((parents.get(key) ?? parent) !== parent) return undefined;
    parents.set(key, parent);
  }
  return [new Set(parents.values()).size, parents.size];
}

function isLevelAbove(broad: SetColumn, narrow: SetColumn, rows: Uint32Array): boolean {
  if (broad.options.role || broad.chosen.type || broad.options.tree) return false;
  if (suggestsLevel(broad.name) && saysSubdivision(narrow.name)) return true;
  const sure = [saysRank, saysLevel].some((says) => says(broad.name) && says(narrow.name));
  if (!sure && !suggestsLevel(broad.name) && !saysRank(broad.name) && !saysLevel(broad.name)) return false;
  const sizes = nesting(broad, narrow, rows);
  return sizes !== undefined && (sure || (sizes[0] > 1 && sizes[0] < sizes[1]));
}

/**
 * The columns just before the decision that are named like levels and that nest, broadest first. Nesting alone is
 * not enough: a good condition often follows from the decision too.
 */
export function guessLevels(
  columns: readonly SetColumn[],
  decision: SetColumn,
  rows: Uint32Array,
): SetColumn[] {
  let first = decision.index;
  while (first > 0 && isLevelAbove(columns[first - 1], columns[first], rows)) first--;
  return columns.slice(first, decision.index);
}
