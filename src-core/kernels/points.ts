/** Encoded rows in the heap, ready for kernel blocks and visible to every thread. */
import { addressOf, allocatePacked, pack, padded, type Packed } from '../linalg/packed';
import { findDepartures, findUsualRow, type SparseRows } from '../linalg/sparse';
import { numbersOf } from '../preprocess/encode';
import type { Encoded } from '../preprocess/encoder';
import type { Engine } from '../runtime/job';

export interface Points {
  count: number;
  inputs: (Packed & { sparse?: SparseRows })[];
}

export function packPoints({ heap }: Engine, encoded: Encoded, first = 0, count = encoded.rows): Points {
  const inputs = encoded.inputs.map((input) =>
    pack(heap, numbersOf(input).subarray(first * input.width), count, input.width),
  );
  return { count, inputs };
}

/**
 * The same points, with the quicker distances of sparse rows where they apply. Those cost a few digits, which
 * iterative solvers can spare. Points to be compared with `like` take its usual rows.
 */
export function withSparseRows(engine: Engine, points: Points, like?: Points): Points {
  const inputs = points.inputs.map((input, index) => {
    const usual = like ? like.inputs[index].sparse?.departures.usual : findUsualRow(engine.heap, input);
    return usual ? { ...input, sparse: findDepartures(engine, input, usual) } : input;
  });
  return { ...points, inputs };
}

/** Room for `count` rows like these. */
export function allocatePoints({ heap }: Engine, like: Points, count: number): Points {
  const inputs = like.inputs.map(({ depth, sparse }) => ({
    ...allocatePacked(heap, count, depth),
    sparse: sparse && { ...sparse, places: heap.int32(count), norms: heap.float64(padded(count)).fill(0) },
  }));
  return { count, inputs };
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
    const inputs = points.inputs.map(({ values, depth, sparse }, index) => {
      const target = room.inputs[index];
      engine.simd.gatherPacked(addressOf(values), chosen, count, depth, addressOf(target.values));
      if (sparse && target.sparse) {
        engine.simd.gather(addressOf(sparse.norms), chosen, addressOf(target.sparse.norms), count);
        for (let i = 0; i < count; i++) target.sparse.places[i] = sparse.places[indices[i]];
      }
      return { ...target, rows: count };
    });
    return { count, inputs };
  });
}

export const coordinateCount = (points: Points): number =>
  points.inputs.reduce((total, { depth }) => total + depth, 0);
