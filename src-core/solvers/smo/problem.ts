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

/** The highest gradient that can rise, the lowest that can fall, and the b that the free variables agree on. */
export function surveyGradient({ lower, upper }: DualProblem, beta: Float64Array, gradient: Float64Array) {
  let highest = -Infinity;
  let lowest = Infinity;
  let total = 0;
  let free = 0;
  for (let i = 0; i < beta.length; i++) {
    const rises = beta[i] < upper[i];
    const falls = beta[i] > lower[i];
    if (rises && gradient[i] > highest) highest = gradient[i];
    if (falls && gradient[i] < lowest) lowest = gradient[i];
    if (rises && falls) {
      total += gradient[i];
      free++;
    }
  }
  // A free variable has gᵢ = b. Without one, any b between the extremes is optimal.
  const ends = [highest, lowest].filter(Number.isFinite);
  return {
    gap: Math.max(0, highest - lowest),
    bias: free > 0 ? total / free : sum(ends) / Math.max(1, ends.length),
  };
}

export function summarise(
  problem: DualProblem,
  point: DualPoint,
  status: DualStatus,
  iterations: number,
): DualSolution {
  const { beta, gradient } = point;
  const linear = dot(problem.targets, beta);
  const squaredNorm = Math.max(0, linear - dot(gradient, beta));
  const objective = linear - squaredNorm / 2;
  return { ...point, ...surveyGradient(problem, beta, gradient), status, objective, squaredNorm, iterations };
}
