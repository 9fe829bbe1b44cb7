/** The dual of ../smo/problem.ts for the kernel x·z, where w = Σ βᵢ xᵢ gives any gradient in one dot product. */
import { addressOf, rowOffset, type Packed } from '../../linalg/packed';
import type { Address } from '../../linalg/simd/routines';
import { dot } from '../../linalg/vectors';
import type { Job } from '../../runtime/job';
import { surveyGradient, type DualProblem } from '../smo/problem';

/** Row-major, about their mean. Since Σ β = 0, a shift changes only the bias. */
export interface LinearRows {
  count: number;
  width: number;
  values: Float64Array;
  centre: Float64Array;
  squaredNorms: Float64Array;
}

/** In the caller's heap scope. */
export function centredRows(
  { heap }: Job,
  { values: packed, depth: width }: Packed,
  chosen: Int32Array,
): LinearRows {
  const count = chosen.length;
  const values = heap.float64(count * width);
  const centre = new Float64Array(width);
  const squaredNorms = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const offset = rowOffset(width, chosen[i]);
    for (let j = 0; j < width; j++) centre[j] += (values[i * width + j] = packed[offset + 4 * j]) / count;
  }
  for (let i = 0; i < count; i++) {
    for (let j = 0; j < width; j++) {
      const value = (values[i * width + j] -= centre[j]);
      squaredNorms[i] += value * value;
    }
  }
  return { count, width, values, centre, squaredNorms };
}

export const rowAt = ({ values, width }: LinearRows, i: number): Address => addressOf(values) + 8 * i * width;

/** w ← Σ βᵢ xᵢ, for w in the heap. */
export function combineRows({ simd }: Job, rows: LinearRows, beta: Float64Array, w: Float64Array): void {
  const out = addressOf(w.fill(0));
  for (let i = 0; i < rows.count; i++)
    if (beta[i] !== 0) simd.addScaled(beta[i], rowAt(rows, i), out, rows.width);
}

/** outᵢ ← w·xᵢ, for w in the heap. */
export function scoreRows({ simd }: Job, rows: LinearRows, w: Float64Array, out: Float64Array): void {
  const [first, along, { count, width }] = [rowAt(rows, 0), addressOf(w), rows];
  for (let i = 0; i < count; i++) out[i] = simd.dot(first + 8 * i * width, along, width);
}

/** Everything about β, worked out afresh. It leaves w = Σ βᵢ xᵢ. */
export function examine(
  job: Job,
  rows: LinearRows,
  problem: DualProblem,
  beta: Float64Array,
  w: Float64Array,
) {
  const gradient = new Float64Array(rows.count);
  combineRows(job, rows, beta, w);
  scoreRows(job, rows, w, gradient);
  for (let i = 0; i < rows.count; i++) gradient[i] = problem.targets[i] - gradient[i];
  const squaredNorm = dot(w, w);
  const objective = dot(problem.targets, beta) - squaredNorm / 2;
  return { ...surveyGradient(problem, beta, gradient), gradient, squaredNorm, objective };
}
