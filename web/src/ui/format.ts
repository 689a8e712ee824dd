const NONE = "–";

/** At most `digits` decimals, with no trailing zeros and no negative zero. */
export function formatNumber(value: number, digits = 3): string {
  return Number.isFinite(value) ? String(Number(value.toFixed(digits))).replace("-", "−") : NONE;
}

const counts = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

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

/** "1 row", "1,200 rows". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c"; past `most` items, "a, b and 5 more". */
export function formatList(items: readonly string[], word: "and" | "or" = "and", most = 6): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${word} ${shown.at(-1)}`;
}
