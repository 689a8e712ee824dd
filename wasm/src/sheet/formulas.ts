/**
 * Keeps a spreadsheet from running a CSV file's text as a formula: an apostrophe goes before the sign. That is
 * done at the start of a cell, and wherever a spreadsheet with another separator would start one. Text that already
 * has apostrophes there gets one more, so reading the file takes away exactly what writing it added.
 */

const START = String.raw`(?<=^|[;\t\r\n])`;
/** A number, or a sign alone, is no formula. */
const HARMLESS = String.raw`[-+](?:[\d.,]+(?:e[-+]?\d+)?%?)?(?:$|;)`;
const FORMULA = `(?='*(?!${HARMLESS})[\\s"]{0,64}[-=+@])`;
const UNGUARDED = new RegExp(START + FORMULA, "gi");
const GUARDED = new RegExp(`${START}'${FORMULA}`, "gi");

export function guardFormulas(cell: string): string {
  return cell.replace(UNGUARDED, "'");
}

export function unguardFormulas(cell: string): string {
  return cell.replace(GUARDED, "");
}

/** A quick look at a whole file, which spares the others a look at each cell. */
export function mayHaveGuards(text: string): boolean {
  return /'[\s"]{0,64}[-=+@]/.test(text);
}
