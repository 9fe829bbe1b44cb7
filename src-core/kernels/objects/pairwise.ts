import { padded } from '../../linalg/packed';
import type { Address } from '../../linalg/simd/routines';
import type { Engine } from '../../runtime/job';
import type { ViewBlock } from '../family';
import { listLength, listStart } from '../lists';
import type { View } from '../points';

function listAt(view: View, row: number): Float64Array {
  if (!view.store) throw new Error('The rows were not packed as lists');
  return view.store.subarray(listStart(view, row), listStart(view, row) + listLength(view, row));
}

/** Fills a block from a function of two lists. Rows past a view's end give 0. */
export function measurePairs(
  { heap }: Engine,
  { a, firstRow, rows, b, firstColumn, columns }: ViewBlock,
  out: Address,
  measure: (x: Float64Array, z: Float64Array) => number,
): void {
  const stride = padded(columns);
  const lines = new Float64Array(heap.memory.buffer, out, rows * stride).fill(0);
  const [height, width] = [Math.min(rows, a.rows - firstRow), Math.min(columns, b.rows - firstColumn)];
  for (let j = 0; j < width; j++) {
    const z = listAt(b, firstColumn + j);
    for (let i = 0; i < height; i++) lines[i * stride + j] = measure(listAt(a, firstRow + i), z);
  }
}
