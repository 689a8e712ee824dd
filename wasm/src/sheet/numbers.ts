/** Numbers, and the marks for missing ones, as spreadsheets write them. */

export type Decimal = "." | ",";

const FORMS: Record<Decimal, RegExp> = {
  ".": /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:(?:,\d\d)*(?:[,'’\s]\d{3})+))(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ",": /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?|,\d+)(?:e[-+]?\d+)?$/i,
};
const GROUP_MARKS: Record<Decimal, RegExp> = { ".": /[,'’\s]/g, ",": /[.'’\s]/g };
const TWO_READINGS = /^[-+−(]?[1-9]\d{0,2}[.,]\d{3}\)?$/;
const LONGEST_NUMBER = 100;

/** Reads the text with exactly this decimal mark; NaN if it is no such number. */
export function numberWith(text: string, decimal: Decimal): number {
  if (text.length > LONGEST_NUMBER) return Number.NaN;
  const signed = text
    .replace(/[＋-９]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace(/^\((.*)\)$|^(.*[.,]\d+)-$/, "-$1$2");
  if (!FORMS[decimal].test(signed)) return Number.NaN;
  // Adding 0 turns -0 into 0.
  const number = Number(signed.replace(GROUP_MARKS[decimal], "").replace(",", ".")) + 0;
  return Number.isFinite(number) ? number : Number.NaN;
}

/** Whether the mark in `1,234` or `1.234` could be decimal or could group thousands. */
export function hasTwoReadings(text: string): boolean {
  return TWO_READINGS.test(text);
}

/** Reads a trimmed text with either decimal mark. `decimal` settles those with two readings. NaN if it is no number. */
export function parseNumber(text: string, decimal: Decimal = "."): number {
  const number = numberWith(text, decimal);
  return Number.isNaN(number) ? numberWith(text, decimal === "." ? "," : ".") : number;
}

const UNIT_FIRST = /^([-+−(]?)(\p{Sc}|[A-Z]{1,2}\$|CHF|EUR|USD|GBP)\s*([-−(]?[\d.,].*)$/u;
const UNIT_LAST = /^(.*\d)(?:\s?(\p{Sc}|%|°[CF]?|[kcm]?[gm]|ml|lb|min)|\s(\p{L}[\p{L}/²³]{0,11}))$/u;
/** How the accounting format shows zero. */
const NO_MONEY = /^(?:\p{Sc}\s*-|-\s*\p{Sc})$/u;

/** Splits `$12`, `12 %` or `12 kg` into the number's text and the unit. The unit is "" if there is none. */
export function splitUnit(text: string): [number: string, unit: string] {
  if (text.length > LONGEST_NUMBER) return [text, ""];
  if (NO_MONEY.test(text)) return ["0", text.replace(/[-\s]/g, "")];
  const first = UNIT_FIRST.exec(text);
  if (first) return [first[1] + first[3], first[2]];
  const last = UNIT_LAST.exec(text);
  return last ? [last[1], last[2] ?? last[3]] : [text, ""];
}

/** The number in a cell, whatever its unit; NaN if it has none. */
export function looseNumber(cell: string): number {
  return parseNumber(splitUnit(cell.trim())[0]);
}

export function looksNumeric(cell: string): boolean {
  return !Number.isNaN(looseNumber(cell));
}

/** Whether a trimmed cell is missing in any column. */
export function isMissing(text: string): boolean {
  return text === "" || text === "?" || text === "“?”" || text === "#N/A";
}

const NO_NUMBER =
  /^(?:n\/?a|n\.a\.?|<na>|na[nt]|null|\\N|[-–—.]|--|#(?:div\/0!|value!|num!|ref!|null!|name\?|nv))$/i;

/** Whether a trimmed cell is missing in a column of numbers. */
export function isMissingNumber(text: string): boolean {
  return isMissing(text) || NO_NUMBER.test(text);
}
