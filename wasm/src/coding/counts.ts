import { RoughcutError } from "../api/error";
import type { Fix, Note } from "../api/table";
import { quote } from "../sheet/words";
import { columnFix, type SetColumn } from "./options";
import { firstCell, type Profile } from "./profile";

/** The core adds counts up in 32 bits. */
const MAX_TOTAL = 2 ** 31 - 1;

export function countFixes(column: SetColumn): Fix[] {
  return [
    columnFix("Use it as a condition", column, { role: "condition" }),
    columnFix("Leave it out", column, { role: "ignore" }),
  ];
}

/** Each row's multiplicity. An empty cell counts once. */
export function readCounts(profile: Profile): { counts: Uint32Array; notes: Note[] } {
  const { column, rows, numbers } = profile;
  const fixes = countFixes(column);
  const bad = [...profile.words];
  numbers.forEach((number, entry) => {
    if (number < 0 || number % 1 > 0) bad.push(entry);
  });
  if (bad.length > 0) {
    const { row, label, text } = firstCell(profile, bad);
    const message = `Row ${label} of ${quote(column.name)} holds ${quote(text)}. A count must be a whole number, and not negative.`;
    throw new RoughcutError("count", message, { place: { row, column: column.name }, fixes });
  }
  let total = 0;
  const counts = rows.map((row) => {
    const number = numbers[column.codes[row]];
    const count = Number.isNaN(number) ? 1 : number;
    total += count;
    return count;
  });
  if (total > MAX_TOTAL) {
    const message = `The counts in ${quote(column.name)} add up to more than ${MAX_TOTAL}. Divide them by a common factor.`;
    throw new RoughcutError("count", message, { place: { column: column.name }, fixes });
  }
  const notes: Note[] = [];
  if (profile.numberRows < rows.length) {
    notes.push({ code: "count-missing", message: `Rows with nothing in ${quote(column.name)} count once.` });
  }
  return { counts, notes };
}
