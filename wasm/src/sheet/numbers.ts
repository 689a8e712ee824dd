/** Numbers, and the marks for missing ones, as spreadsheets write them. */

import type { Decimal } from "../api/table";

const FORMS: Record<Decimal, RegExp> = {
  ".": /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:(?:,\d\d)*(?:[,'’\s]\d{3})+))(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ",": /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?|,\d+)(?:e[-+]?\d+)?$/i,
};
const GROUP_MARKS: Record<Decimal, RegExp> = { ".": /[,'’\s]/g, ",": /[.'’\s]/g };
const TWO_READINGS = /^[-+−(]?[1-9]\d{0,2}[.,]\d{3}\)?$/;
export const LONGEST_NUMBER = 100;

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

const ERROR_CELL =
  /^(?:#(?:n\/a|div\/0!|value!|num!|ref!|null!|name\?|spill!|calc!|error!|nv|wert!|bezug!)|Err:\d{3})$/i;

/** Whether a trimmed cell is what a spreadsheet shows for a formula that failed. */
export function isErrorCell(text: string): boolean {
  return (text[0] === "#" || text[0] === "E") && ERROR_CELL.test(text);
}

/** Whether a trimmed cell is missing in any column. */
export function isMissing(text: string): boolean {
  return text === "" || text === "?" || text === "“?”" || isErrorCell(text);
}

const NO_NUMBER = /^(?:n\/?a|n\.a\.?|<na>|na[nt]|null|\\N|[-–—.]|--)$/i;

/** The marks of both kinds as one pattern, for exported code to match in any letter case. */
export const MISSING_MARKS = `^“[?]”$|${ERROR_CELL.source}|${NO_NUMBER.source}`;

/** Whether a trimmed cell is missing in a column of numbers. */
export function isMissingNumber(text: string): boolean {
  return isMissing(text) || NO_NUMBER.test(text);
}
