/** Numbers with something beside them: `$1,200`, `70 kg`, `45k`, `1h 30m`, `<5`. */

import type { Decimal } from "../api/table";
import { LONGEST_NUMBER, parseNumber } from "./numbers";
import { BOUNDS, type Bound, CURRENCY, MULTIPLIERS, UNIT_FAMILIES } from "./usual-units";

export interface Quantity {
  /** The signed number as it is written. */
  digits: string;
  /** What `k` or `M` beside a currency multiplies it by. */
  times: number;
  /** "" if there is none. */
  unit: string;
  /** The `30m` of `1h 30m`. */
  rest?: string;
}

const DIGITS = String.raw`[-+−(]?[.,]?\d(?:[\d.,'’ ]*\d)?(?:e[-+]?\d+)?`;
const UNIT = String.raw`[\p{L}%°/"'′″][\p{L}/²³%°]{0,11}(?:(?<=m|ft)[23]|(?: \p{L}{1,8}))?\.?|/(?:5|10|20|100)`;
const QUANTITY = new RegExp(
  String.raw`^([-+−(]?)(${CURRENCY})? ?(${DIGITS}) ?(${UNIT})?? ?(${CURRENCY})?(\)?)$`,
  "u",
);
const COMPOUND = /^(\d+) ?([a-z]+|['′]),? ?(\d+ ?[a-z"″].*)$/i;
const IS_CURRENCY = new RegExp(`^(?:${CURRENCY})`, "u");
/** How the accounting format shows zero. */
const NO_MONEY = /^(?:\p{Sc} ?-|- ?\p{Sc})$/u;

export const isMoney = (unit: string): boolean => IS_CURRENCY.test(unit);

/** Takes a tidied text. Nothing if it is not a number with at most a unit. */
export function splitQuantity(text: string): Quantity | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (NO_MONEY.test(text)) return { digits: "0", times: 1, unit: text.replace(/[- ]/g, "") };
  const [, digits, unit, rest] = COMPOUND.exec(text) ?? [];
  if (rest && isKnownUnit(unit)) return { digits, times: 1, unit, rest };
  const found = QUANTITY.exec(text.replace(/(?<=^\d+)(?:st|nd|rd)\b/, "th"));
  if (!found) return undefined;
  const [, sign, before, number, suffix = "", after, bracket] = found;
  const currency = before ?? after ?? "";
  const times = currency ? MULTIPLIERS.get(suffix.toLowerCase()) : undefined;
  return { digits: sign + number + bracket, times: times ?? 1, unit: times ? currency : currency + suffix };
}

/** `<5` gives `<` and `5`. A text with no bound comes back alone. */
export function splitBound(text: string): [text: string, bound?: Bound] {
  for (const [bound, pattern] of text.length > LONGEST_NUMBER ? [] : BOUNDS) {
    const found = pattern.exec(text);
    if (found) return [found.slice(1).join(""), bound];
  }
  return [text];
}

/** What `Years`, `year` and `year.` have in common. An `M` before a capital is mega, not milli, so it stays. */
export function unitKey(unit: string): string {
  if (/^M[A-Z]$/.test(unit) && unit !== "MB") return unit;
  const lower = unit.toLowerCase().replace(/\.$/, "");
  return UNIT_FAMILIES.some((family) => family.has(lower)) ? lower : lower.replace(/s\b/, "");
}

export function isKnownUnit(unit: string): boolean {
  const key = unitKey(unit);
  return isMoney(unit) || MULTIPLIERS.has(key) || UNIT_FAMILIES.some((family) => family.has(key));
}

/** How many of `to` make one `from`; NaN if they do not convert. A number with no unit is taken to be in `to`. */
export function unitFactor(from: string, to: string): number {
  if (from === to || from === "") return 1;
  const [source, target] = [unitKey(from), unitKey(to)];
  if (source === target) return 1;
  if (to === "" || isMoney(to)) return MULTIPLIERS.get(source) ?? Number.NaN;
  const family = UNIT_FAMILIES.find((sizes) => sizes.has(source) && sizes.has(target));
  return Number(family?.get(source)) / Number(family?.get(target));
}

/** The quantity in `unit`; NaN if it cannot be put so. */
export function amountIn(quantity: Quantity | undefined, unit: string, decimal: Decimal): number {
  if (!quantity) return Number.NaN;
  const number = parseNumber(quantity.digits, decimal);
  const factor = quantity.times * unitFactor(quantity.unit, unit);
  const rest = quantity.rest ? amountIn(splitQuantity(quantity.rest), unit, decimal) : 0;
  return factor === 1 && rest === 0 ? number : Number((number * factor + rest).toPrecision(15));
}

/** Letters that touch a number may well make a name, such as `24h` or `3D`, unless they are one of these. */
const NAME_LIKE = /\d(?!(?:[kcm]?[gm]|ml|lb|min)$|e[-+]?\d)[\p{L}/"']/u;

/** The number in a cell of which nothing else is known, whatever its unit; NaN if it has none. */
export function looseNumber(cell: string): number {
  const text = cell.trim().replace(/\s+/g, " ");
  const number = parseNumber(text);
  if (!Number.isNaN(number) || NAME_LIKE.test(text)) return number;
  const quantity = splitQuantity(text);
  return quantity && !quantity.rest && !quantity.unit.includes(" ")
    ? parseNumber(quantity.digits)
    : Number.NaN;
}

export function looksNumeric(cell: string): boolean {
  return !Number.isNaN(looseNumber(cell));
}
