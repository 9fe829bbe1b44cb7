/**
 * The box-constrained dual that every support vector machine fills in:
 *
 *   maximise tᵀβ − ½ βᵀKβ   subject to   lowerᵢ ≤ βᵢ ≤ upperᵢ   and   Σ βᵢ as at the start.
 *
 * For classification βᵢ = yᵢαᵢ and t = y. The gradient is g = t − Kβ, and the model is f = Σ βᵢ k(xᵢ, ·) + b.
 * β is optimal when no variable that can rise has a higher gradient than one that can fall.
 */
import { dot, sum, tabulate } from '../../linalg/vectors';

export interface DualProblem {
  targets: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

/** A feasible β with its gradient. */
export interface DualPoint {
  beta: Float64Array;
  gradient: Float64Array;
  /** For each variable, how far float32 kernel values may have put its gradient off. Absent if none were used. */
  doubt?: Float64Array;
}

export type DualStatus =
  | 'converged'
  | 'iteration-limit'
  /** Rounding error is larger than the tolerance. */
  | 'stalled'
  /** With infinite bounds: the objective has no maximum. */
  | 'unbounded';

export interface DualSolution extends DualPoint {
  status: DualStatus;
  bias: number;
  objective: number;
  /** βᵀKβ = ‖w‖² */
  squaredNorm: number;
  /** The highest gradient that can rise, less the lowest that can fall. */
  gap: number;
  iterations: number;
}

export const originOf = ({ targets }: DualProblem): DualPoint => ({
  beta: new Float64Array(targets.length),
  gradient: targets.slice(),
});

/** The point factor × β. Its gradient needs no kernel values: Kβ = t − g. */
export function scalePoint(
  { targets }: DualProblem,
  { beta, gradient, doubt }: DualPoint,
  factor: number,
): DualPoint {
  return {
    beta: tabulate(beta.length, (i) => factor * beta[i]),
    gradient: tabulate(beta.length, (i) => targets[i] - factor * (targets[i] - gradient[i])),
    doubt: doubt && tabulate(beta.length, (i) => factor * doubt[i]),
  };
}

export function summarise(
  { targets, lower, upper }: DualProblem,
  point: DualPoint,
  status: DualStatus,
  iterations: number,
): DualSolution {
  const { beta, gradient } = point;
  let [highest, lowest, free, freeTotal] = [-Infinity, Infinity, 0, 0];
  for (let v = 0; v < beta.length; v++) {
    if (beta[v] < upper[v]) highest = Math.max(highest, gradient[v]);
    if (beta[v] > lower[v]) lowest = Math.min(lowest, gradient[v]);
    if (!(beta[v] < upper[v] && beta[v] > lower[v])) continue;
    free++;
    freeTotal += gradient[v];
  }
  // A free variable has gᵢ = b. Without one, any b between the extremes is optimal.
  const ends = [highest, lowest].filter(Number.isFinite);
  const bias = free > 0 ? freeTotal / free : sum(ends) / Math.max(1, ends.length);
  const linear = dot(targets, beta);
  const squaredNorm = Math.max(0, linear - dot(gradient, beta));
  const gap = Math.max(0, highest - lowest);
  return { ...point, status, bias, objective: linear - squaredNorm / 2, squaredNorm, gap, iterations };
}
