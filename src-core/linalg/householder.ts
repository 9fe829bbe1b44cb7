/** QR by Householder reflections, on columns that lie in the heap. */
import { checkCancelled, type Job } from '../runtime/job';
import { addressOf } from './packed';

export interface QR {
  /** In pivot order. R is on and above the diagonal; reflection k is below it, with an implied leading 1. */
  columns: Float64Array[];
  /** Where each column stood before pivoting. */
  order: number[];
  /** Reflection k is I − scales[k] v vᵀ. There are as many as the rank. */
  scales: number[];
}

/** A squared length near underflow has too few digits to make a reflection of. */
const NEGLIGIBLE = 1e-300;

function tailDot(job: Job, x: Float64Array, y: Float64Array, from: number): number {
  return job.simd.dot(addressOf(x, from), addressOf(y, from), x.length - from);
}

function reflect(job: Job, { columns, scales }: QR, k: number, x: Float64Array): void {
  const amount = scales[k] * (x[k] + tailDot(job, columns[k], x, k + 1));
  x[k] -= amount;
  job.simd.addScaled(-amount, addressOf(columns[k], k + 1), addressOf(x, k + 1), x.length - k - 1);
}

/**
 * Factors in place. With a `tolerance`, it pivots, and stops once every remaining column has shrunk below that
 * share of its own length, so that the rank does not depend on the columns' units.
 */
export function householderQR(job: Job, matrix: Float64Array[], tolerance?: number): QR {
  const qr: QR = { columns: [...matrix], order: matrix.map((_, j) => j), scales: [] };
  const { columns, order, scales } = qr;
  const original = matrix.map((column) => tailDot(job, column, column, 0));
  const remaining = [...original];
  const share = (j: number) => remaining[order[j]] / original[order[j]] || 0;

  for (let k = 0; k < columns.length && k < columns[0].length; k++) {
    checkCancelled(job);
    if (tolerance !== undefined) {
      let pivot = k;
      for (let j = k + 1; j < columns.length; j++) if (share(j) > share(pivot)) pivot = j;
      if (share(pivot) <= tolerance ** 2 || remaining[order[pivot]] < NEGLIGIBLE) break;
      [columns[k], columns[pivot]] = [columns[pivot], columns[k]];
      [order[k], order[pivot]] = [order[pivot], order[k]];
    }
    const column = columns[k];
    const squaredLength = tailDot(job, column, column, k);
    if (squaredLength < NEGLIGIBLE) {
      scales.push(0);
      continue;
    }
    const diagonal = Math.sqrt(squaredLength) * (column[k] > 0 ? -1 : 1);
    const head = column[k] - diagonal;
    for (let i = k + 1; i < column.length; i++) column[i] /= head;
    column[k] = diagonal;
    scales.push(-head / diagonal);
    for (let j = k + 1; j < columns.length; j++) {
      reflect(job, qr, k, columns[j]);
      if (tolerance !== undefined) remaining[order[j]] = tailDot(job, columns[j], columns[j], k + 1);
    }
  }
  return qr;
}

/** x ← Qᵀx */
export function applyQTransposed(job: Job, qr: QR, x: Float64Array): void {
  for (let k = 0; k < qr.scales.length; k++) reflect(job, qr, k, x);
}

/** x ← Qx */
export function applyQ(job: Job, qr: QR, x: Float64Array): void {
  for (let k = qr.scales.length - 1; k >= 0; k--) reflect(job, qr, k, x);
}

/** The w that minimises ‖Aw − b‖, for A of full column rank factored without pivoting. Overwrites b. */
export function solveQR(job: Job, qr: QR, b: Float64Array): Float64Array {
  applyQTransposed(job, qr, b);
  for (let k = qr.scales.length - 1; k >= 0; k--) {
    b[k] /= qr.columns[k][k];
    job.simd.addScaled(-b[k], addressOf(qr.columns[k]), addressOf(b), k);
  }
  return b.slice(0, qr.scales.length);
}
