/** Seeded tables of any size, for the tests and the benchmark. */

/** Mulberry32: numbers in [0, 1). */
function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * CSV whose rows scatter around one pattern for each class. A cell follows the pattern with the chance `signal`,
 * and a row's decision is drawn anew with the chance `noise`. With `depth`, classes are the leaves of a binary tree.
 * Each of `codes` adds a column of that many values, drawn at random. With `answers`, numbers are whole, from 1 to that.
 */
export function generate({
  rows,
  nominal = 0,
  numeric = 0,
  values = 4,
  depth = 0,
  classes = depth ? 2 ** depth : 3,
  signal = 0.5,
  noise = 0,
  codes = /** @type {number[]} */ ([]),
  answers = 0,
  seed = 1,
}) {
  const random = randomNumbers(seed);
  const below = (bound) => Math.floor(random() * bound);
  const width = nominal + numeric;
  const patterns = Array.from({ length: classes }, () => Array.from({ length: width }, random));
  const label = (index) =>
    depth ? Array.from({ length: depth }, (_, at) => 1 + ((index >> at) & 1)).join(".") : `class${index}`;
  const cell = (centre, at) => {
    const follows = random() < signal;
    if (at < nominal) return `v${follows ? Math.floor(centre * values) : below(values)}`;
    if (answers) return 1 + (follows ? Math.floor(centre * answers) : below(answers));
    return (100 * (follows ? centre + 0.2 * (random() - random()) : random())).toFixed(2);
  };
  const lines = [[...Array.from({ length: width + codes.length }, (_, at) => `a${at + 1}`), "class"].join()];
  for (let row = 0; row < rows; row++) {
    const index = below(classes);
    const cells = [...patterns[index].map(cell), ...codes.map((count) => `k${below(count)}`)];
    lines.push(`${cells.join()},${label(random() < noise ? below(classes) : index)}`);
  }
  return lines.join("\n");
}
