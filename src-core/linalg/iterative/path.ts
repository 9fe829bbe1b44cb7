/**
 * Many penalties from one Lanczos basis. With S = D^−½ the system is (S A S + penalty I) S⁻¹x = S b. Large penalties
 * converge in a basis of S A S itself, and a run of small ones in a basis of its inverse at a penalty among them.
 */
import type { Job } from '../../runtime/job';
import { choleskyBytes, solveCholesky, type CholeskyFactor } from '../cholesky';
import { Lanczos, type Operator } from './lanczos';
import { scaleInto } from '../paired';
import { FETCH_COST, multiply, productCost, STREAMING_COST } from './stored';
import { isSolved, TOLERANCE, type StoredSystem } from './system';

/** Steps before their rate is judged. */
const TRIAL_STEPS = 8;
/** Convergence speeds up as it goes, so forecasts run about this much too high. */
const FORECAST_EXCESS = 1.3;
/** Whatever the forecast, no more is spent than this many times what the alternative would still take. */
const MOST_OVERRUN = 3;
/** The smallest penalty that a basis solves is tracked to within this factor. */
const REACH_STEP = 1.3;
/** How much longer a multiply-add takes in triangular solves than in a Cholesky factorisation. */
const SUBSTITUTION_COST = 1.5;

/** Keeping the basis orthogonal, over this many steps. */
const basisCost = ({ matrix, rightSides }: StoredSystem, steps: number) =>
  STREAMING_COST * matrix.size * (steps * rightSides.length) ** 2;

/**
 * Penalties that span a ratio ρ have condition numbers up to √ρ around their geometric mean, and so take at most
 * ½ ln(2/tolerance) ρ^¼ steps.
 */
const mostInverseSteps = (penalties: number[]) =>
  (Math.log(2 / TOLERANCE) / 2) * (penalties[0] / penalties[penalties.length - 1]) ** 0.25;

/** The time of `solveAround`, in the unit of `choleskyCost`. A spectrum that needs it takes nearly the most steps. */
export function aroundCost(system: StoredSystem, penalties: number[]): number {
  const steps = 0.9 * mostInverseSteps(penalties);
  return (
    steps * (SUBSTITUTION_COST * system.rightSides.length + FETCH_COST) * system.matrix.size ** 2 +
    basisCost(system, steps)
  );
}

function startBasis(job: Job, { matrix, diagonal, rightSides }: StoredSystem, operator: Operator) {
  const scales = diagonal.map((entry) => 1 / Math.sqrt(entry));
  const sides = rightSides.map((side) => scaleInto(scales, side, side.slice()));
  const lanczos = new Lanczos(job, operator, matrix.size, sides);
  const expand = (y: Float64Array) => {
    const x = lanczos.combine(y);
    return scaleInto(scales, x, x);
  };
  return { lanczos, expand, room: job.memoryBudget - choleskyBytes(matrix.size) };
}

/** The time that another method would take for some penalties. */
export type Alternative = (penalties: number[]) => number;

/** Solutions for the penalties, which fall, until the rest are better left to the alternative. */
export function solveFromLargest(
  job: Job,
  system: StoredSystem,
  penalties: number[],
  alternative: Alternative,
): Float64Array[][] {
  const { matrix, diagonal, rightSides } = system;
  const scales = diagonal.map((entry) => 1 / Math.sqrt(entry));
  const { lanczos, expand, room } = startBasis(job, system, (vectors) => {
    for (const x of vectors) scaleInto(scales, x, x);
    multiply(job, matrix, vectors, vectors);
    for (const x of vectors) scaleInto(scales, x, x);
  });
  const costOf = (steps: number) =>
    steps * productCost(job, matrix.size, rightSides.length) + basisCost(system, steps);
  const smallest = penalties[penalties.length - 1];
  const solutions: Float64Array[][] = [];
  /** After each step, the smallest penalty that would be solved. */
  const reaches = [system.trace / TOLERANCE];

  for (let step = 1; lanczos.canStep(room); step++) {
    lanczos.step();
    while (solutions.length < penalties.length) {
      const solved = lanczos.solve(1, penalties[solutions.length]);
      if (!solved) break;
      solutions.push(solved.map(expand));
    }
    if (solutions.length === penalties.length) break;
    job.progress(solutions.length / penalties.length);

    let reach = reaches[step - 1];
    for (const factor of step < TRIAL_STEPS ? [100, REACH_STEP] : [REACH_STEP])
      while (reach > smallest && lanczos.solve(1, reach / factor)) reach /= factor;
    reaches.push(reach);
    if (step < TRIAL_STEPS) continue;
    // Steps grow as a power of 1/penalty: at worst its square root, and more slowly where the spectrum decays.
    const half = step >> 1;
    const power = Math.min(0.5, Math.log(step / half) / Math.log(reaches[half] / reach));
    const left = penalties.slice(solutions.length);
    const stopping = alternative(left);
    const isWorthReaching = (penalty: number, index: number) => {
      const more = costOf(step * (reach / penalty) ** power) - costOf(step);
      return more / FORECAST_EXCESS + alternative(left.slice(index + 1)) < stopping;
    };
    if (!left.some(isWorthReaching) || costOf(step) > MOST_OVERRUN * stopping) break;
  }
  const last = solutions.length - 1;
  return last >= 0 && isSolved(job, system, penalties[last], solutions[last]) ? solutions : [];
}

/**
 * From the factor of A + centre × D. With M the inverse of S A S + centre I, a solution is S M u, where
 * (I + (penalty − centre) M) u = S b, and the residual of u is that of the solution.
 */
export function solveAround(
  job: Job,
  system: StoredSystem,
  factor: CholeskyFactor,
  centre: number,
  penalties: number[],
): (Float64Array[] | undefined)[] {
  const roots = system.diagonal.map(Math.sqrt);
  const { lanczos, expand, room } = startBasis(job, system, (vectors) => {
    const sides = vectors.map((x) => scaleInto(roots, x, x));
    solveCholesky(job, factor, sides).forEach((x, t) => scaleInto(roots, x, vectors[t]));
  });
  const mostSteps = 2 * mostInverseSteps(penalties);
  // The penalties at the two ends are the last to converge.
  const solveAt = (penalty: number) => lanczos.solve(penalty - centre, 1);
  for (let step = 1; step <= mostSteps && lanczos.canStep(room); step++) {
    lanczos.step();
    job.progress(Math.min(1, (2 * step) / mostSteps));
    if (solveAt(penalties[0]) && solveAt(penalties[penalties.length - 1])) break;
  }
  if (lanczos.order === 0) return [];
  return penalties.map((penalty) => solveAt(penalty)?.map((u) => expand(lanczos.times(u))));
}
