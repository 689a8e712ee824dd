/** Finds the evident order of a column's words: steps of a scale, or bands of numbers. */

import { parseNumber } from "../sheet/numbers";
import { amountIn, isMoney, type Quantity, splitBound, splitQuantity } from "../sheet/quantities";
import { saysGrade } from "../sheet/usual-names";
import * as usual from "../sheet/usual-scales";
import { fold } from "../sheet/words";
import { commonUnit } from "./units";

/** No scale or list of bands is longer. */
export const MAX_STEPS = 100;
/** A longer text names no step, and would be slow to try as a band. */
const LONGEST_STEP = 80;

const DEGREES = Object.entries(usual.DEGREES).flatMap(([words, shift]) =>
  words.split("|").map((word) => ({ word, shift })),
);

/** `agree strongly` is `strongly agree`. */
const DEGREE_LAST = new RegExp(`^(\\w+) (${Object.keys(usual.DEGREES).join("|")})$`);

/** One form for `Very_High`, `very-high` and `Very high`. */
export const plainWords = (text: string): string =>
  fold(text)
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, " ")
    .replace(/’/g, "'")
    .replace(/☆|\ufe0f/gu, "");

/** The word's place on the scale, counted in steps from its middle word; NaN if it has none. */
function placeOn(steps: string[][], text: string): number {
  const middle = steps.findIndex((step) => step.some((word) => /^(?:medium|neutral|mild)$/.test(word)));
  const placeOf = (word: string) => {
    const step = steps.findIndex((words) => words.includes(word));
    return step < 0 ? Number.NaN : step - (middle < 0 ? (steps.length - 1) / 2 : middle);
  };
  const bare = placeOf(text.replace(/^neither .+ nor .+/, "neutral"));
  if (!Number.isNaN(bare)) return bare;
  // `not very good` is a weak `not good`.
  if (/^not (?:very|so|too) /.test(text)) return placeOf(text.replace(/ \w+/, "")) + 0.3;
  for (const { word, shift } of DEGREES) {
    const place = text.startsWith(word) ? placeOf(text.slice(word.length).trimStart()) : Number.NaN;
    if (place) return place + Math.sign(place) * shift;
  }
  return Number.NaN;
}

/** The values by place, if each has a place of its own. */
function byPlace(values: readonly string[], places: number[]): string[] | undefined {
  if (places.some(Number.isNaN) || new Set(places).size < values.length) return undefined;
  return [...values.keys()].sort((a, b) => places[a] - places[b]).map((at) => values[at]);
}

function scaleOrder(values: readonly string[], name: string): string[] | undefined {
  let texts = values.map((value) =>
    plainWords(value).replace(usual.STEP_PREFIX, "").replace(DEGREE_LAST, "$2 $1"),
  );
  const lastWords = new Set(texts.map((text) => text.slice(text.lastIndexOf(" ") + 1)));
  const scales = [
    ...usual.SCALES,
    ...Array.from(lastWords, (word) => usual.SCALE_OF_ANY_WORD.replaceAll("X", () => word)),
    ...(saysGrade(name) || texts.some((text) => /^[cd][-+]$/.test(text)) ? usual.LETTER_GRADES : []),
  ].map((scale) => scale.split(", ").map((step) => step.split("|")));
  // `low risk` and `high risk` are `low` and `high`.
  for (const dropsLast of lastWords.size === 1 ? [false, true] : [false]) {
    if (dropsLast) texts = texts.map((text) => text.slice(0, text.lastIndexOf(" ")));
    for (const steps of scales) {
      const order = byPlace(
        values,
        texts.map((text) => placeOn(steps, text)),
      );
      if (order) return order;
    }
  }
  return undefined;
}

const FREQUENCY = /^(less than |more than )?(?:(.+?) )??(?:(?:a|per) )?(\w+)$/;

function lookUp(table: Record<string, number>, word: string): number | undefined {
  return Object.entries(table).find(([words]) => words.split("|").includes(word))?.[1];
}

/** How many times a year `never`, `weekly` or `2-3 times a month` is; NaN for any other text. */
function timesAYear(text: string): number {
  const [, bound, times = "once", period = ""] = FREQUENCY.exec(text) ?? [];
  const count = lookUp(usual.TIMES, times) ?? Number.parseFloat(times);
  const nudge = bound === undefined ? 1 : bound.startsWith("less") ? 0.99 : 1.01;
  return lookUp(usual.TIMES, text) ?? nudge * count * Number(lookUp(usual.PERIODS, period));
}

function frequencyOrder(values: readonly string[]): string[] | undefined {
  return byPlace(values, values.map(plainWords).map(timesAYear));
}

const BAND =
  /^(?:between |from |[[(])?(.*?\d.*?)(?: ?(?:[-–—…]|\.{2,3}) ?| bis | to | and |, (?=.*[\])]$)|,(?=.*\]$))(.*\d.*?)[\])]?$/i;

/** An open end is `null`. Nothing if the text is no band. A single number is a band from itself to itself. */
function bandEnds(text: string): (Quantity | null)[] | undefined {
  const [rest, bound] = splitBound(text);
  const limit = bound && splitQuantity(rest);
  if (limit) return bound.startsWith("<") ? [null, limit] : [limit, null];
  const single = splitQuantity(usual.NOTHING.test(fold(text)) ? "0" : text);
  if (single && !Number.isNaN(parseNumber(single.digits))) return [single, single];
  const [from, to] = BAND.exec(text)?.slice(1).map(splitQuantity) ?? [];
  if (!from || !to) return undefined;
  // In `20-50k` and `1-2 years`, the unit is of both ends.
  const shares = (from.unit === "" || isMoney(from.unit)) && from.times === 1;
  const alike = { ...to, digits: from.digits };
  const isBelow = amountIn(alike, to.unit, ".") < amountIn(to, to.unit, ".");
  return [shares && isBelow ? alike : from, to];
}

/** Bands such as `<20k`, `20k-50k` and `50k+`, if they do not overlap. */
function bandOrder(values: readonly string[]): string[] | undefined {
  const ends = values.map((value) => bandEnds(value.replace(/ old$/, "")));
  if (!ends.every((band) => band !== undefined) || ends.every(([from, to]) => from === to)) return undefined;
  const unit = commonUnit(ends.flat().flatMap((end) => (end ? [[end.unit, 1]] : [])));
  const bands = ends.map(([from, to], at) => ({
    value: values[at],
    from: from ? amountIn(from, unit, ".") : -Number.MAX_VALUE,
    to: to ? amountIn(to, unit, ".") : Number.MAX_VALUE,
  }));
  bands.sort((a, b) => a.to - b.to || a.from - b.from);
  const follows = bands.every(({ from, to }, at) => {
    const before = bands[at - 1];
    // `100+`, `500+` and `1,000+` each end where the next begins.
    if (before?.to === Number.MAX_VALUE) return from > before.from;
    return from <= to && (!before || from >= before.to || (before.from === -Number.MAX_VALUE && from === 0));
  });
  return follows ? bands.map(({ value }) => value) : undefined;
}

/** The values from least to most, if their words tell. `name` is their column's. */
export function evidentOrder(values: readonly string[], name: string): string[] | undefined {
  if (values.length < 2 || values.length > MAX_STEPS) return undefined;
  if (values.some((value) => value.length > LONGEST_STEP)) return undefined;
  return bandOrder(values) ?? scaleOrder(values, name) ?? frequencyOrder(values);
}
