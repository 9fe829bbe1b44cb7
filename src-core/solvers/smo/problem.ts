/**
 * The box-constrained dual that every support vector machine fills in:
 *
 *   maximise tᵀβ − ½ βᵀKβ   subject to   lowerᵢ ≤ βᵢ ≤ upperᵢ   and   Σ βᵢ as at the start.
 *
 * For classification βᵢ = yᵢαᵢ and t = y. The gradient is g = t − Kβ, and the model is f = Σ βᵢ k(xᵢ, ·) + b.
 * β is optimal when no variable that can rise has a higher gradient than one that can fall.
 */
export interface DualProblem {
  targets: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
}

/** A feasible β with its gradient. */
export interface DualPoint {
  beta: Float64Array;
  gradient: Float64Array;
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
  { beta, gradient }: DualPoint,
  factor: number,
): DualPoint {
  return {
    beta: beta.map((value) => value * factor),
    gradient: gradient.map((value, i) => targets[i] - factor * (targets[i] - value)),
  };
}
