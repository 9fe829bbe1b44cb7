/** Encoded rows in the heap, ready for kernel blocks and visible to every thread. */
import { addressOf, allocatePacked, pack, type Packed } from '../linalg/packed';
import { numbersOf } from '../preprocess/encode';
import type { Encoded } from '../preprocess/encoder';
import type { Engine } from '../runtime/job';

export interface Points {
  count: number;
  inputs: Packed[];
}

export function packPoints({ heap }: Engine, encoded: Encoded, first = 0, count = encoded.rows): Points {
  const inputs = encoded.inputs.map((input) =>
    pack(heap, numbersOf(input).subarray(first * input.width), count, input.width),
  );
  return { count, inputs };
}

/** Room for `count` rows like these. */
export function allocatePoints({ heap }: Engine, like: Points, count: number): Points {
  return { count, inputs: like.inputs.map(({ depth }) => allocatePacked(heap, count, depth)) };
}

/** Copies some rows, into fresh memory or into `room`. */
export function selectPoints(
  engine: Engine,
  points: Points,
  indices: ArrayLike<number>,
  room = allocatePoints(engine, points, indices.length),
): Points {
  const count = indices.length;
  return engine.heap.scope(() => {
    const chosen = addressOf(engine.heap.copyInt32(indices));
    const inputs = points.inputs.map(({ values, depth }, index) => {
      const target = room.inputs[index].values;
      engine.simd.gatherPacked(addressOf(values), chosen, count, depth, addressOf(target));
      return { rows: count, depth, values: target };
    });
    return { count, inputs };
  });
}

export const coordinateCount = (points: Points): number =>
  points.inputs.reduce((total, { depth }) => total + depth, 0);
