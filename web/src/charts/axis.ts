/** Spreads the range of `values` from `start` to `end`. */
export function axisOf(
  values: number[],
  start: number,
  end: number,
): { at: (value: number) => number; ticks: number[] } {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const at = (value: number) => start + (end - start) * (high > low ? (value - low) / (high - low) : 0.5);
  return { at, ticks: high > low ? [low, high] : [low] };
}
