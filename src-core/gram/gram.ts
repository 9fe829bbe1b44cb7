/** A kernel on training rows: the matrix Kᵢⱼ = k(xᵢ, xⱼ), of which only the diagonal is held. */
import type { Kernel } from '../kernels/bind';
import { familyOf } from '../kernels/catalog';
import { evaluateDiagonal } from '../kernels/evaluate';
import { kernelTerms } from '../kernels/expression';
import { selectPoints, withSparseRows, type Points } from '../kernels/points';
import { padded } from '../linalg/packed';
import { pick } from '../linalg/vectors';
import { dataError } from '../runtime/errors';
import type { Engine } from '../runtime/job';
import type { SharedMeasures } from './shared-measures';

export interface Gram {
  kernel: Kernel;
  points: Points;
  diagonal: Float64Array;
  /** Where distances are kept for other widths, with the place of each of these points among its own. */
  shared?: { measures: SharedMeasures; points: Points; places: Int32Array | null };
}

/** Solvers multiply kernel values together. */
const LARGEST_KERNEL_VALUE = 1e150;

/** |Kᵢⱼ| ≤ √(Kᵢᵢ Kⱼⱼ), so the diagonal tells whether anything overflows. */
export function createGram(engine: Engine, kernel: Kernel, points: Points, measures?: SharedMeasures): Gram {
  const diagonal = evaluateDiagonal(engine, kernel, points);
  if (diagonal.every((own) => Math.abs(own) <= LARGEST_KERNEL_VALUE)) {
    return { kernel, points, diagonal, shared: measures && { measures, points, places: null } };
  }
  const advice = kernelTerms(kernel).flatMap((term) => familyOf(term).overflowAdvice ?? []);
  throw dataError(
    `The kernel's values overflow on this data. ${advice[0] ?? 'Lower its powers or multiples'}, or scale the features.`,
  );
}

/** Sparse rows give a distance as quickly as a shared store does, so they replace it. */
export function sparseGram(engine: Engine, gram: Gram): Gram {
  if (!kernelTerms(gram.kernel).some((term) => familyOf(term).steepness)) return gram;
  const points = withSparseRows(engine, gram.points);
  return points.inputs.some(({ sparse }) => sparse) ? { ...gram, points, shared: undefined } : gram;
}

export function selectGram(engine: Engine, gram: Gram, indices: Int32Array): Gram {
  const { kernel, shared } = gram;
  const selected: Gram = {
    kernel,
    points: selectPoints(engine, gram.points, indices),
    diagonal: engine.heap.copyFloat64(pick(gram.diagonal, indices)),
  };
  if (!shared) return selected;
  const places = engine.heap.int32(padded(indices.length)).fill(0);
  places.set(shared.places ? pick(shared.places, indices) : indices);
  return { ...selected, shared: { ...shared, places } };
}

/** What one kernel value costs besides its coordinates, in multiply-adds. */
export const TRANSFORM_COST = 24;

/** Multiply-adds, about 0.1 ms, below which handing work to another thread gains nothing. */
const WORK_PER_TASK = 1e6;

/** How many tasks to cut some work into: several a thread, so that a slow thread holds nobody up. */
export const taskCount = (threads: number, work: number): number =>
  threads === 1 ? 1 : Math.max(1, Math.min(8 * threads, Math.floor(work / WORK_PER_TASK)));
