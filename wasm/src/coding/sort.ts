/** Below this many, comparing is quicker than counting. */
const RADIX_FROM = 2048;
const DIGIT_BITS = 11;
const DIGITS = 2 ** DIGIT_BITS;

/**
 * The indices by rising `keys[index]`; it may reorder its argument. A column of a million measurements takes
 * seconds to sort with a comparator, so long lists are first sorted by radix on each key's 32-bit float, and
 * only the runs that are level in it are compared.
 */
export function sortByKey(indices: Uint32Array, keys: Float64Array): Uint32Array {
  const compare = (a: number, b: number) => keys[a] - keys[b];
  const count = indices.length;
  if (count < RADIX_FROM) return indices.sort(compare);

  // Measured from one of the keys, large numbers that lie close together, such as times, still differ as floats.
  const origin = keys[indices[0]];
  const floats = new Float32Array(count);
  for (let at = 0; at < count; at++) floats[at] = keys[indices[at]] - origin;
  let bits: Uint32Array = new Uint32Array(floats.buffer);
  for (let at = 0; at < count; at++) bits[at] ^= (bits[at] >> 31) | 0x80000000;

  let order = indices;
  let nextOrder: Uint32Array = new Uint32Array(count);
  let nextBits: Uint32Array = new Uint32Array(count);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const starts = new Uint32Array(DIGITS + 1);
    for (let at = 0; at < count; at++) starts[((bits[at] >>> shift) & (DIGITS - 1)) + 1]++;
    for (let digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
    for (let at = 0; at < count; at++) {
      const to = starts[(bits[at] >>> shift) & (DIGITS - 1)]++;
      nextOrder[to] = order[at];
      nextBits[to] = bits[at];
    }
    [order, nextOrder, bits, nextBits] = [nextOrder, order, nextBits, bits];
  }

  for (let start = 0, end = 1; start < count; start = end++) {
    let rising = true;
    for (; end < count && bits[end] === bits[start]; end++)
      rising &&= keys[order[end - 1]] <= keys[order[end]];
    if (!rising) order.subarray(start, end).sort(compare);
  }
  return order;
}
