/** Eigenvectors of a symmetric band matrix B at known eigenvalues, by solving (B − λI) x = b a few times. */
import { BAND, type Symmetric } from '../../linalg/band-reduction';
import { checkCancelled, type Job } from '../../runtime/job';
import { createRandom } from '../../runtime/random';
import { orthonormalise } from './vectors';

const ROUNDS = 3;
/** Row i runs from column i − BAND to i + 2 BAND, since pivoting widens the upper band. */
const at = (i: number, j: number) => 3 * BAND * i + j + BAND;

/** Factors B − shift I with row pivoting, and returns x ← (B − shift I)⁻¹ x. No pivot is less than `floor`. */
function shiftedSolver({ stride, values }: Symmetric, order: number, shift: number, floor: number) {
  const lu = new Float64Array(order * (3 * BAND + 1));
  const reach = (i: number, bands: number) => Math.min(order - 1, i + bands * BAND);
  for (let i = 0; i < order; i++) {
    for (let j = i; j <= reach(i, 1); j++) lu[at(i, j)] = lu[at(j, i)] = values[i * stride + j];
    lu[at(i, i)] -= shift;
  }
  const pivots = new Int32Array(order);
  for (let k = 0; k < order; k++) {
    const [lastRow, lastColumn] = [reach(k, 1), reach(k, 2)];
    let pivot = k;
    for (let i = k + 1; i <= lastRow; i++) if (Math.abs(lu[at(i, k)]) > Math.abs(lu[at(pivot, k)])) pivot = i;
    pivots[k] = pivot;
    const row = lu.slice(at(pivot, k), at(pivot, lastColumn) + 1);
    if (Math.abs(row[0]) < floor) row[0] = floor;
    lu.copyWithin(at(pivot, k), at(k, k), at(k, lastColumn) + 1).set(row, at(k, k));
    for (let i = k + 1; i <= lastRow; i++) {
      const start = at(i, k);
      const factor = (lu[start] /= row[0]);
      for (let j = 1; j < row.length; j++) lu[start + j] -= factor * row[j];
    }
  }
  return (x: Float64Array): void => {
    for (let k = 0; k < order; k++) {
      [x[k], x[pivots[k]]] = [x[pivots[k]], x[k]];
      for (let i = k + 1, last = reach(k, 1); i <= last; i++) x[i] -= lu[at(i, k)] * x[k];
    }
    for (let k = order - 1; k >= 0; k--) {
      for (let j = k + 1, last = reach(k, 2); j <= last; j++) x[k] -= lu[at(k, j)] * x[j];
      x[k] /= lu[at(k, k)];
    }
  };
}

/** Orthonormal even where eigenvalues repeat; in the caller's heap scope, and as long as the padded matrix. */
export function bandEigenvectors(
  job: Job,
  matrix: Symmetric,
  order: number,
  eigenvalues: number[],
  norm: number,
): Float64Array[] {
  const random = createRandom(0);
  const vectors: Float64Array[] = [];
  for (const eigenvalue of eigenvalues) {
    checkCancelled(job);
    const solve = shiftedSolver(matrix, order, eigenvalue, Number.EPSILON * norm);
    const x = job.heap.float64(matrix.size).fill(0);
    for (let i = 0; i < order; i++) x[i] = random.normal();
    orthonormalise(job, x, vectors);
    for (let round = 0; round < ROUNDS; round++) {
      solve(x);
      orthonormalise(job, x, vectors);
    }
    vectors.push(x);
  }
  return vectors;
}
