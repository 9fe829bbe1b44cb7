/** (A + penalty × D) x = b with A in memory, and what it means to have solved it. */
import type { Job } from '../../runtime/job';
import { allocateVectors } from '../paired';
import { multiply, type Stored } from './stored';

export interface StoredSystem {
  matrix: Stored;
  /** A's own diagonal. */
  entries: Float64Array;
  /** D, which is positive. */
  diagonal: Float64Array;
  /** Of D⁻¹A, which bounds its eigenvalues. */
  trace: number;
  rightSides: Float64Array[];
}

/** Iterations end when the residual is this share of the right side, both in the norm of D⁻¹. */
export const TOLERANCE = 1e-10;

/**
 * Whether the residuals, computed afresh, are within twice the tolerance, give or take the ε‖A‖‖x‖ that rounding
 * leaves in those of any method.
 */
export function isSolved(
  job: Job,
  system: StoredSystem,
  penalty: number,
  solutions: Float64Array[],
): boolean {
  const { matrix, diagonal, trace, rightSides } = system;
  return job.heap.scope(() => {
    const products = allocateVectors(job, matrix.size, solutions.length);
    solutions.forEach((x, t) => products[t].set(x));
    multiply(job, matrix, products, products);
    return solutions.every((x, t) => {
      let [missed, wanted, length] = [0, 0, 0];
      for (let i = 0; i < matrix.size; i++) {
        missed += (rightSides[t][i] - products[t][i] - penalty * diagonal[i] * x[i]) ** 2 / diagonal[i];
        wanted += rightSides[t][i] ** 2 / diagonal[i];
        length += x[i] ** 2 * diagonal[i];
      }
      const allowed = 2 * TOLERANCE * Math.sqrt(wanted) + 4 * Number.EPSILON * trace * Math.sqrt(length);
      return Number.isFinite(allowed) && Math.sqrt(missed) <= allowed;
    });
  });
}
