/** Trees written as one column per level: family, genus, species. */

import { unpackTexts } from "../sheet/texts";
import { compareTexts, groupBy, naturalKey } from "../sheet/words";
import { checkConceptCount, joinPath } from "../tree/paths";
import type { SetColumn } from "./options";
import { profileColumn } from "./profile";
import { rowCodes, textValues } from "./values";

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
