/** The least and greatest finite value. */
export function extent(...arrays: Iterable<number>[]): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const values of arrays) {
    for (const value of values) {
      if (!Number.isFinite(value)) continue;
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  return low <= high ? [low, high] : [0, 1];
}

/** A span with a little room at each end, and some width even if all values are equal. */
export function padded([low, high]: [number, number]): { min: number; max: number } {
  const room = (high - low || Math.abs(high) || 1) * 0.05;
  return { min: low - room, max: high + room };
}
