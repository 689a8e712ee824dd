/** Seeded draws in 32-bit arithmetic, so that a seed gives the same table in every browser. */

export interface Draws {
  /** A whole number from 0 up to, but without, `count`. */
  below(count: number): number;
  one<T>(items: readonly T[]): T;
  /** `count` of the items, in their own order. */
  some<T>(items: readonly T[], count: number): T[];
  shuffled<T>(items: readonly T[]): T[];
}

/** The text's FNV-1a hash starts a Weyl sequence, and MurmurHash3's finaliser mixes each of its terms. */
export function drawsFrom(text: string): Draws {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) state = Math.imul(state ^ byte, 0x01000193);

  function below(count: number): number {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % count;
  }

  function shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(below(left.length), 1));
  }

  return {
    below,
    shuffled,
    one: (items) => items[below(items.length)],
    some(items, count) {
      const picked = shuffled(items).slice(0, count);
      return items.filter((item) => picked.includes(item));
    },
  };
}
