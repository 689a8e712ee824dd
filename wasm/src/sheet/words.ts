/** Small helpers for comparing, ordering and quoting the texts that people type. */

export const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const UNTIDY = /[^!-~ ]|^ | $| {2}/;

/** One form for texts that look the same: composed accents, single spaces, and no invisible characters. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize();
}

/** What the slips of typing a tidied word have in common: its case, full-width letters and a full stop aside. */
export function fold(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?<=\p{L}{2})\.$/u, "")
    .toLowerCase();
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

export function compareTexts(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Sorts as a person would (`5-9` before `10-14`, case aside), and alike in every browser and locale. */
export function naturalKey(text: string): string {
  return `${text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(16, "0"))}\0${text}`;
}

export function sortNaturally(texts: Iterable<string>): string[] {
  return Array.from(texts, (text) => ({ text, key: naturalKey(text) }))
    .sort((a, b) => compareTexts(a.key, b.key))
    .map(({ text }) => text);
}

/** A user's text as a message shows it. */
export function quote(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 57)}…` : text}”`;
}

/** The first few texts, quoted, and how many more there are. */
export function quoteList(texts: readonly string[], most = 5): string {
  const shown = texts.slice(0, most).map(quote).join(", ");
  return texts.length > most ? `${shown} and ${texts.length - most} more` : shown;
}

/** `name`, or `name (2)`, `name (3)` and so on if it is taken. */
export function freeName(name: string, taken: ReadonlySet<string>, firstCopy = 2): string {
  let free = name;
  for (let copy = firstCopy; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

export function defaultColumnName(index: number): string {
  return `Column ${index + 1}`;
}

/** Names every column, and tells equal names apart without taking a name that another column has. */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const copies = new Map<string, number>();
  return names.map((name, index) => {
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    if (name !== "" && copy === 1) return name;
    const unique = freeName(name || defaultColumnName(index), taken, name ? copy : 2);
    taken.add(unique);
    return unique;
  });
}

/** Groups the items by key, keeping their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
