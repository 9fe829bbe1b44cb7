/** Kernels that count parts: k(x, z) = Σ over parts u of countᵤ(x) countᵤ(z). A row is a sorted list of (key, count). */
import { addressOf, padded } from '../../linalg/packed';
import type { BlockMeasure, KernelFamily, KernelParameter } from '../family';
import { listLength } from '../lists';

export const normalizeParameter = (usual: 0 | 1): KernelParameter => ({
  name: 'normalize',
  symbol: 'normalize',
  help: 'With 1, every row has length 1, so that large objects do not outweigh small ones.',
  domain: 'non-negative-integer',
  choices: [0, 1],
  range: [0, 1],
  log: false,
  advanced: true,
  default: () => usual,
});

export function countKeys(keys: number[], normalize: number): Float64Array {
  const sorted = new Float64Array(keys).sort();
  const list = new Float64Array(2 * sorted.length);
  let length = 0;
  let squares = 0;
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    list[length++] = sorted[start];
    list[length++] = end - start;
    squares += (end - start) ** 2;
  }
  if (normalize) for (let at = 1; at < length; at += 2) list[at] /= Math.sqrt(squares);
  return list.subarray(0, length);
}

/** Rows indexed at once. Their lines of the result must stay in the cache. */
const INDEXED_ROWS = 64;
/** A table this empty answers most look-ups with one predictable branch. */
const SLOTS_AN_ENTRY = 32;
const MOST_SLOTS = 2 ** 18;

const countProducts: BlockMeasure = ({ heap, simd }, { a, firstRow, rows, b, firstColumn, columns }, out) => {
  if (!a.store || !b.store) throw new Error('Counts were not packed as lists');
  const [left, right, stride] = [addressOf(a.store), addressOf(b.store), padded(columns)];
  for (let done = 0; done < rows; done += INDEXED_ROWS) {
    const [first, count] = [firstRow + done, Math.min(INDEXED_ROWS, rows - done)];
    const filled = Math.max(0, Math.min(count, a.rows - first));
    let entries = 1;
    for (let i = 0; i < filled; i++) entries += listLength(a, first + i) / 2;
    const slots = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(SLOTS_AN_ENTRY * entries)));
    heap.scope(() => {
      const table = addressOf(heap.int32(slots).fill(0));
      const chains = addressOf(heap.float64(3 * entries));
      const lines = out + 8 * done * stride;
      const present = Math.min(columns, b.rows - firstColumn);
      new Float64Array(heap.memory.buffer, lines, count * stride).fill(0);
      simd.indexCounts(addressOf(a.values), left, first, filled, stride, table, slots, chains);
      simd.addCountProducts(addressOf(b.values), right, firstColumn, present, table, slots, chains, lines);
    });
  }
};

/** What every counting family shares. A look-up takes about as long as 8 multiply-adds, and an entry is 2 numbers. */
export const counting = {
  input: 'text',
  measure: countProducts,
  cost: (length) => 4 * length,
  transform: () => {},
} satisfies Partial<KernelFamily>;
