/** Every eigenvalue of a dense symmetric matrix, and the eigenvectors that are asked for. */
import { BAND, fromBandBasis, reduceToBand, type Symmetric } from '../../linalg/band-reduction';
import { jobPart, type Job } from '../../runtime/job';
import { requireMemory } from '../../runtime/memory';
import { counted } from '../../runtime/wording';
import { bandEigenvectors } from './inverse-iteration';
import { bandEigenvalues } from './tridiagonal';
import { withFixedSign } from './vectors';

/** Both triangles of `order` rows, in the heap, padded with zeros. */
export interface SymmetricMatrix extends Symmetric {
  order: number;
}

export interface Eigenpairs {
  /** Largest first. */
  values: Float64Array;
  /** Unit vectors whose largest entry is positive. */
  vectors: Float64Array[];
}

/** Zeros, in the caller's heap scope. */
export function allocateSymmetric(job: Job, order: number): SymmetricMatrix {
  const size = Math.ceil(order / BAND) * BAND;
  // Rows a power of two apart would compete for the same places in the cache.
  const stride = size + 8;
  requireMemory(job, 8 * size * stride, `The spectrum of ${counted(order, 'row')}`, 'Use fewer rows.');
  return { order, size, stride, values: job.heap.float64(size * stride).fill(0) };
}

/** Divides by the largest entry, so that no square overflows, and returns it. */
function normalise({ values }: Symmetric): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  if (largest > 0) for (let i = 0; i < values.length; i++) values[i] /= largest;
  return largest;
}

/** Overwrites the matrix. `chosen` are places among the eigenvalues, where 0 is the largest. */
export function symmetricSpectrum(job: Job, matrix: SymmetricMatrix, chosen: number[] = []): Eigenpairs {
  const { order } = matrix;
  const unit = normalise(matrix);
  return job.heap.scope(() => {
    const reduction = reduceToBand(jobPart(job, 0, 0.7), matrix);
    const values = bandEigenvalues(job, matrix, order);
    const norm = Math.max(1, values[0], -values[order - 1]);
    const wanted = chosen.map((place) => values[place]);
    const vectors = bandEigenvectors(job, matrix, order, wanted, norm);
    fromBandBasis(job, reduction, vectors);
    return {
      values: values.map((value) => value * unit),
      vectors: vectors.map((vector) => withFixedSign(vector.slice(0, order))),
    };
  });
}
