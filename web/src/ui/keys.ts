/** The index that an arrow, Home or End key leads to in a ring of `count` items, if the key is one of them. */
export function stepInRing(key: string, [back, forth]: [string, string], index: number, count: number) {
  if (key === back) return (index + count - 1) % count;
  if (key === forth) return (index + 1) % count;
  if (key === "Home") return 0;
  return key === "End" ? count - 1 : undefined;
}
