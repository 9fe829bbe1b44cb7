/**
 * K ≈ G Gᵀ by Cholesky with diagonal pivoting, stopped when what is left is rounding error.
 * An indefinite K has no such factor. Pivots that would make G grow are then passed over, which leaves the exact
 * features of a set of rows on which K is positive definite.
 */
import { evaluateBlock } from '../kernels/evaluate';
import { isIndefinite } from '../kernels/expression';
import { addressOf, padded } from '../linalg/packed';
import { largest } from '../linalg/vectors';
import { dataError } from '../runtime/errors';
import { checkCancelled, type Job } from '../runtime/job';
import type { Gram } from './gram';

export interface LowRankFactor {
  /** The rows that span the rest. */
  pivots: number[];
  /** G, a column for each pivot, in the caller's heap scope. Its pivot rows form a lower triangle. */
  columns: Float64Array[];
}

const COLUMNS_PER_BLOCK = 64;

export function pivotedCholesky(
  job: Job,
  { kernel, points, diagonal }: Gram,
  onGrow: (rank: number) => void,
): LowRankFactor {
  const size = points.count;
  const stride = padded(size);
  const residual = diagonal.slice();
  const scale = largest(diagonal);
  const isGuarded = isIndefinite(kernel);
  if (isGuarded && !(scale > 0)) {
    throw dataError(
      'This kernel gives no row a positive value with itself, so it cannot be fitted. Raise c, or choose another kernel.',
    );
  }
  const floor = size * Number.EPSILON * scale;
  const factor: LowRankFactor = { pivots: [], columns: [] };
  let room: Float64Array = new Float64Array(0);

  for (let top = largest(residual); top > floor; top = largest(residual)) {
    checkCancelled(job);
    if (room.length === 0) {
      onGrow(factor.pivots.length + COLUMNS_PER_BLOCK);
      room = job.heap.float64(COLUMNS_PER_BLOCK * stride);
    }
    const column = room.subarray(0, size);
    const pivot = residual.indexOf(top);
    const block = { a: points, firstRow: pivot, rows: 1, b: points, firstColumn: 0, columns: size };
    evaluateBlock(job, kernel, block, addressOf(column));
    for (const earlier of factor.columns)
      job.simd.addScaled(-earlier[pivot], addressOf(earlier), addressOf(column), size);
    if (
      isGuarded &&
      factor.pivots.length > 0 &&
      column.some((value, i) => value ** 2 / top > residual[i] + scale)
    ) {
      residual[pivot] = 0;
      continue;
    }
    room = room.subarray(stride);
    const root = Math.sqrt(top);
    for (const earlier of factor.pivots) column[earlier] = 0;
    for (let i = 0; i < size; i++) {
      column[i] /= root;
      residual[i] -= column[i] ** 2;
    }
    column[pivot] = root;
    residual[pivot] = 0;
    factor.pivots.push(pivot);
    factor.columns.push(column);
  }
  return factor;
}

/** The c for which Σₜ cₜ k(x_pivotₜ, ·) equals G w: it solves G[pivots]ᵀ c = w. */
export function pivotWeights({ pivots, columns }: LowRankFactor, w: Float64Array): Float64Array {
  const weights = new Float64Array(pivots.length);
  for (let k = pivots.length - 1; k >= 0; k--) {
    let rest = w[k];
    for (let t = k + 1; t < pivots.length; t++) rest -= columns[k][pivots[t]] * weights[t];
    weights[k] = rest / columns[k][pivots[k]];
  }
  return weights;
}
