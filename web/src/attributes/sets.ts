/** Sets of attribute names, each kept in column order. */

/** Every subset, the smallest first. */
export function subsetsOf(names: readonly string[]): string[][] {
  const subsets = names.reduceRight<string[][]>(
    (rest, name) => [...rest.map((set) => [name, ...set]), ...rest],
    [[]],
  );
  return subsets.sort((a, b) => a.length - b.length);
}

export function sameSet(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name) => b.includes(name));
}

export function setText(names: readonly string[]): string {
  return names.length > 0 ? `{${names.join(", ")}}` : "∅";
}

export function without(names: readonly string[], dropped: readonly string[]): string[] {
  return names.filter((name) => !dropped.includes(name));
}
