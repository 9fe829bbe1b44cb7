/** Rows of any length, packed as two coordinates: where each starts in a store, and how long it is. */
import type { Heap } from '../linalg/heap';
import { pack, rowOffset } from '../linalg/packed';
import type { View } from './points';

export function packLists(heap: Heap, lists: Float64Array[]): View {
  const extents = new Float64Array(2 * lists.length);
  let total = 0;
  lists.forEach(({ length }, row) => {
    extents.set([total, length], 2 * row);
    total += length;
  });
  const store = heap.float64(total);
  lists.forEach((list, row) => store.set(list, extents[2 * row]));
  return { ...pack(heap, extents, lists.length, 2), store };
}

export const listStart = ({ values }: View, row: number): number => values[rowOffset(2, row)];
export const listLength = ({ values }: View, row: number): number => values[rowOffset(2, row) + 4];
