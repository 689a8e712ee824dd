/** Finds the unit that a column's numbers are in. */

import { entryText, type Profile } from "../coding/profile";
import { isKnownUnit, isMoney, splitBound, splitQuantity, unitKey } from "../sheet/quantities";
import { MULTIPLIERS } from "../sheet/usual-units";
import { compareTexts } from "../sheet/words";

/** Of units with their uses: the commonest currency, else none if they only multiply (`45k`), else the commonest. */
export function commonUnit(uses: Iterable<[unit: string, rows: number]>): string {
  const rowsOf = new Map<string, number>();
  for (const [unit, rows] of uses) if (unit !== "") rowsOf.set(unit, (rowsOf.get(unit) ?? 0) + rows);
  const units = [...rowsOf]
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || compareTexts(a, b))
    .map(([unit]) => unit);
  // Alone, `m` is metres and `B` is bytes.
  const multiply =
    units.every((unit) => MULTIPLIERS.has(unitKey(unit))) && units.some((unit) => !/^[mbB]$/.test(unit));
  return units.find(isMoney) ?? (multiply ? "" : (units[0] ?? ""));
}

/**
 * Nothing if the column's words are not mostly quantities. A unit that is not a usual one must be more than a
 * letter, and be on most of the numbers, so that `3A` and `5more` stay words.
 */
export function guessUnit({ column, words, tally, numberRows }: Profile): string | undefined {
  const uses: [string, number][] = [];
  for (const [seen, entry] of words.entries()) {
    const quantity = splitQuantity(splitBound(entryText(column, entry))[0]);
    if (quantity) uses.push([quantity.unit, tally[entry]]);
    else if (seen - uses.length >= words.length / 2 + 1) return undefined;
  }
  const unit = commonUnit(uses);
  const rows = uses.reduce((sum, [own, count]) => sum + (unitKey(own) === unitKey(unit) ? count : 0), 0);
  const believed = unit === "" || isKnownUnit(unit) || (unit.length > 1 && rows > numberRows);
  return uses.length > 0 && believed ? unit : undefined;
}
