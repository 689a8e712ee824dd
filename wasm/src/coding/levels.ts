/** Trees written as one column per level: family, genus, species. */

import { isMissing } from "../sheet/numbers";
import { unpackTexts } from "../sheet/texts";
import { saysLevel, saysRank, saysSubdivision, suggestsLevel } from "../sheet/usual-names";
import { compareTexts, fold, groupBy, naturalKey, tidy } from "../sheet/words";
import { checkConceptCount, joinPath } from "../tree/paths";
import type { SetColumn } from "./options";
import { profileColumn } from "./profile";
import { rowCodes, textValues } from "./values";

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

export interface Classes {
  names: string[];
  paths: string[][];
  /** Each row's index in `names`. */
  codes: ArrayLike<number>;
}

/** Gives each class the path that the level columns spell. A label found on two paths becomes two classes. */
export function classesByLevels(
  labels: string[],
  labelCodes: ArrayLike<number>,
  levels: readonly SetColumn[],
  rows: Uint32Array,
): Classes {
  const steps = levels.map((column) => {
    const profile = profileColumn(column, rows);
    const values = textValues(profile, "nominal");
    return { texts: unpackTexts(values.texts), codes: rowCodes(profile, values) };
  });
  steps.push({ texts: labels, codes: Uint32Array.from(labelCodes) });

  let paths: string[][] = [[]];
  const codes = new Uint32Array(rows.length);
  for (const step of steps) {
    const longer: string[][] = [];
    const known = new Map<number, number>();
    for (let row = 0; row < rows.length; row++) {
      const key = codes[row] * (step.texts.length + 1) + step.codes[row];
      let code = known.get(key);
      if (code === undefined) {
        const path = paths[codes[row]];
        const label = step.texts[step.codes[row]];
        // An empty cell, or one that repeats the level above, makes a shorter branch.
        code = longer.push(label === undefined || label === path.at(-1) ? path : [...path, label]) - 1;
        checkConceptCount(longer.length);
        known.set(key, code);
      }
      codes[row] = code;
    }
    paths = longer;
  }

  const keys = paths.map((path) => path.map(naturalKey).join("\0"));
  const distinct = [...groupBy(paths.keys(), (code) => keys[code])].sort(([a], [b]) => compareTexts(a, b));
  const finalCodes = new Uint32Array(paths.length);
  const sorted = distinct.map(([, same], index) => {
    for (const code of same) finalCodes[code] = index;
    return paths[same[0]];
  });
  const namesakes = groupBy(sorted, (path) => path.at(-1));
  const names = sorted.map((path) =>
    joinPath(namesakes.get(path.at(-1))?.length === 1 ? path.slice(-1) : path),
  );
  return { names, paths: sorted, codes: codes.map((code) => finalCodes[code]) };
}
