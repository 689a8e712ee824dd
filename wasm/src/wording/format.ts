/** Numbers, plurals and lists, as every sentence of the engine and of the page writes them. */

/** British English, whose lists have no comma before "and". */
const LOCALE = "en-GB";
const NONE = "–";

const counts = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 });
const plurals = new Intl.PluralRules(LOCALE);
const lists = {
  and: new Intl.ListFormat(LOCALE, { type: "conjunction" }),
  or: new Intl.ListFormat(LOCALE, { type: "disjunction" }),
};

/** At most `digits` decimals, with no trailing zeros and no negative zero. */
export function formatNumber(value: number, digits = 3): string {
  return Number.isFinite(value) ? String(Number(value.toFixed(digits))).replace("-", "−") : NONE;
}

export function formatCount(value: number): string {
  return counts.format(value);
}

/** Only none reads 0% and only all reads 100%, since a certain rule and a nearly certain one must not look alike. */
export function formatPercent(share: number, digits = 0): string {
  if (!Number.isFinite(share)) return NONE;
  const least = 10 ** -digits;
  const percent = share * 100;
  if (percent > 1e-9 && percent < least / 2) return `<${least.toFixed(digits)}%`;
  if (percent < 100 - 1e-9 && percent >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${percent.toFixed(digits)}%`;
}

/** The form of a word that agrees with a count, as in `agree(2, "has", "have")`. */
export function agree(count: number, one: string, many = `${one}s`): string {
  return plurals.select(count) === "one" ? one : many;
}

/** "1 row", "1,200 rows". */
export function plural(count: number, one: string, many?: string): string {
  return `${formatCount(count)} ${agree(count, one, many)}`;
}

/** "a, b and c"; past `max` items, "a, b and 5 more". */
export function formatList(items: readonly string[], word: "and" | "or" = "and", max = 6): string {
  const rest = `${formatCount(items.length - max + 1)} more`;
  return lists[word].format(items.length > max ? [...items.slice(0, max - 1), rest] : items);
}

/** "{a, b}", or "∅". */
export function formatSet(names: readonly string[]): string {
  return names.length > 0 ? `{${names.join(", ")}}` : "∅";
}
