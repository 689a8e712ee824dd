/** Sets of attribute names, each kept in column order. */

export function sameSet(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name) => b.includes(name));
}

export function without(names: readonly string[], dropped: readonly string[]): string[] {
  return names.filter((name) => !dropped.includes(name));
}

/**
 * Short marks for names, where there is no room for the names: themselves if they are short, else their initials
 * if those differ, else their numbers. `key` says what each mark stands for.
 */
export function marksOf(names: readonly string[]): { markOf: (name: string) => string; key: string[] } {
  if (names.every((name) => name.length <= 2)) return { markOf: (name) => name, key: [] };
  const initials = names.map(([first]) => first.toUpperCase());
  const distinct = new Set(initials).size === names.length;
  const marks = new Map(names.map((name, at) => [name, distinct ? initials[at] : String(at + 1)]));
  return {
    markOf: (name) => marks.get(name) ?? name,
    key: names.map((name) => `${marks.get(name)} = ${name}`),
  };
}
