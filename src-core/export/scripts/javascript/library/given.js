import { Fault } from '../machine.js';

// ---- A given kernel matrix ----

function scramble(bits) {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The hash by which Mercer knows a row of the training matrix. */
function rowKey(row) {
  const words = new Uint32Array(row.map((value) => value + 0).buffer);
  let [low, high] = [0x243f6a88 ^ words.length, 0x13198a2e];
  for (const word of words) {
    low = scramble((low ^ word) + high);
    high = scramble(high + low + 0x9e3779b9);
  }
  return 2 ** 52 + (high >>> 12) * 2 ** 32 + scramble(low + high);
}

/** Its kernel values, and its place in the training matrix, or −1 if it is new. A stored row ends in its place, from 1. */
export function precomputedEmbed(values, { keys }) {
  if (values.length > keys.length) return { values, place: values.at(-1) - 1 };
  const gap = values.findIndex(Number.isNaN);
  if (gap >= 0) throw new Fault('a kernel value is missing.', gap);
  return { values, place: keys.lastIndexOf(rowKey(values)) };
}

/** The mean makes a matrix that was rounded unevenly symmetric. */
export function precomputedKernel(x, z) {
  if (z.place < 0) {
    throw new Error(
      'This needs the kernel value of a new row with itself, which a precomputed matrix does not hold.',
    );
  }
  return x.place < 0 ? x.values[z.place] : (x.values[z.place] + z.values[x.place]) / 2;
}
