/** The one reading of a column of numbers, dates or times: from a cell to its number, and back. */

import type { NumberFormat } from "../api/table";
import { readDate, readTime, writeDate, writeTime } from "./dates";
import { parseNumber } from "./numbers";
import { amountIn, isMoney, splitBound, splitQuantity } from "./quantities";
import type { Bound } from "./usual-units";
import { tidy } from "./words";

const SCALE_POINT = /^(-?\d\d?)(?: ?[-–=:] ?|\. |\) | \()\p{L}|\p{L}.? ?\((-?\d\d?)\)$|^(-?\d\d?)$/u;

/** One unit in the number's last decimal place. */
function lastPlace(number: number): number {
  let place = 1;
  while (place > 1e-12 && !Number.isInteger(Number((number / place).toPrecision(12)))) place /= 10;
  return place;
}

/** A cell such as `<5` stands just beyond both its limit and every number that was measured. */
function beyond(limit: number, bound: Bound, measured: [number, number] = [limit, limit]): number {
  const side = bound.startsWith("<") ? -1 : 1;
  const edge = side < 0 ? measured[0] : measured[1];
  if (bound.endsWith("=") && side * (limit - edge) > 0) return limit;
  const outermost = side * Math.max(side * limit, side * edge);
  return Number((outermost + side * lastPlace(outermost)).toPrecision(15));
}

/** The number that a cell stands for: days for a date, minutes for a time. NaN if it is not in the format. */
export function readNumber(cell: string, format: NumberFormat): number {
  const text = tidy(cell);
  const { notation, decimal, unit } = format;
  if (notation === "date") return readDate(text, format.dayFirst);
  if (notation === "time") return readTime(text);
  if (notation === "points") return Number(SCALE_POINT.exec(text)?.slice(1).join(""));
  const bare = parseNumber(text, decimal);
  if (!Number.isNaN(bare)) return bare;
  const amount = amountIn(splitQuantity(text), unit, decimal);
  if (!Number.isNaN(amount)) return amount;
  const [rest, bound] = splitBound(text);
  return bound ? beyond(amountIn(splitQuantity(rest), unit, decimal), bound, format.measured) : Number.NaN;
}

/** The number in the example's style: its decimal places, its mark between thousands, and its unit. */
function styled(number: number, { decimal, unit, example }: NumberFormat): string {
  const [, before = "", digits = "", after = ""] = /^(\D*)(\d(?:[\d.,'’ ]*\d)?)(.*)$/.exec(example) ?? [];
  const [exampleWhole, examplePlaces = ""] = digits.split(decimal);
  const [whole, places = ""] = String(Math.abs(number)).split(".");
  const grouped = whole.replace(/\B(?=(?:\d{3})+$)/g, /\D/.exec(exampleWhole)?.[0] ?? "");
  const fraction = isMoney(unit) ? places.padEnd(examplePlaces.length, "0") : places;
  const text = fraction ? grouped + decimal + fraction : grouped;
  const sign = number < 0 ? "-" : "";
  if (unit !== "" && before.includes(unit)) return `${sign}${before.replace(/[-+−(]/g, "")}${text}`;
  return `${sign}${text}${unit !== "" && after.startsWith(" ") ? " " : ""}${unit}`;
}

/** A cell that looks like the column's others, and that `readNumber` reads back as the number. */
export function writeNumber(number: number, format: NumberFormat): string {
  if (format.notation === "date") return writeDate(number, format.example, format.dayFirst);
  if (format.notation === "time") return writeTime(number);
  const text = styled(number, format);
  return readNumber(text, format) === number ? text : String(number).replace(".", format.decimal);
}
