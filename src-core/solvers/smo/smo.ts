/**
 * Sequential minimal optimisation of the problem in ./problem.ts, with second-order working-set selection (Fan,
 * Chen and Lin, 2005). Each step raises βᵢ and lowers βⱼ by the same amount. Steps, gradients and the diagonal
 * all use the same float64 kernel values.
 */
import type { ActiveRows } from '../../gram/active-rows';
import { addressOf, padded } from '../../linalg/packed';
import { dot, largest } from '../../linalg/vectors';
import { checkCancelled, type Job } from '../../runtime/job';
import { ActiveSet, type Masks } from './active-set';
import {
  originOf,
  scalePoint,
  summarise,
  type DualPoint,
  type DualProblem,
  type DualSolution,
  type DualStatus,
} from './problem';

export interface SmoOptions {
  tolerance: number;
  start?: DualPoint;
  maxIterations?: number;
}

/** Hulls whose squared distance is below this share of the largest k(x, x) touch, as far as float64 can tell. */
const TOUCHING = 1e-12;
/** Rounding error, in tolerances, that further steps will not bring back under one. */
const HOPELESS_NOISE = 100;
const ITERATIONS_PER_CHECK = 64;
/** The working variables close this share of the gap before more join them. */
const ROUND_SHARE = 0.3;

/** Ten thousand steps a row for a small problem, which then still ends within moments; fewer for a large one. */
export const iterationLimit = (size: number) => Math.min(100_000 + 10_000 * size, 5_000_000 + 1000 * size);

class Smo {
  private readonly set: ActiveSet;
  /** The highest gradient that can rise, and the lowest that can fall. */
  private readonly extremes: Float64Array;
  private readonly largestValue: number;
  /** The position with the highest gradient that can rise. */
  private i = -1;
  private iterations = 0;

  constructor(
    private readonly job: Job,
    private readonly rows: ActiveRows,
    private readonly problem: DualProblem,
    private readonly options: SmoOptions,
  ) {
    this.set = new ActiveSet(job, rows, problem, options.start ?? originOf(problem));
    this.extremes = job.heap.float64(2);
    this.largestValue = largest(rows.gram.diagonal.map(Math.abs));
  }

  solve(): DualSolution {
    const status = this.iterate();
    if (this.set.isShrunk) this.set.widen();
    const isNoise = status === 'converged' && this.noise() > 1;
    const failure = this.problem.upper.includes(Infinity) ? 'unbounded' : 'stalled';
    return summarise(this.problem, this.set.point, isNoise ? failure : status, this.iterations);
  }

  private get gap(): number {
    return this.extremes[0] - this.extremes[1];
  }

  private iterate(): DualStatus {
    const { job, set, problem } = this;
    const size = problem.targets.length;
    const { tolerance, maxIterations = iterationLimit(size) } = this.options;
    const isCone = problem.upper.includes(Infinity);
    const period = isCone ? Math.min(size, 100) : 500;
    let nextReview = period;
    let [firstGap, smallestGap] = [0, Infinity];

    for (;;) {
      this.scan(set.all);
      firstGap ||= this.gap;
      if (!(this.gap > tolerance)) {
        if (!set.isShrunk) return 'converged';
        set.widen();
        nextReview = 0;
      } else if (this.iterations >= maxIterations) {
        return 'iteration-limit';
      } else if (this.iterations >= nextReview) {
        nextReview = this.iterations + period;
        smallestGap = Math.min(smallestGap, firstGap, this.gap);
        job.progress(Math.log(firstGap / smallestGap) / Math.log(firstGap / tolerance));
        if (!isCone && this.noise() > HOPELESS_NOISE) return 'stalled';
        if (!isCone) set.shrink(this.extremes[0], this.extremes[1]);
        else if (!this.stretch()) return 'unbounded';
      } else if (!this.round(Math.min(nextReview, maxIterations))) {
        return 'stalled';
      }
    }
  }

  /** Steps among the working variables, after a scan of all. False if it could take no step. */
  private round(lastIteration: number): boolean {
    const { set, extremes } = this;
    const firstIteration = this.iterations;
    let bar = this.options.tolerance;
    if (set.working !== set.all) {
      bar = Math.max(bar, (1 - ROUND_SHARE) * this.gap);
      this.scan(set.working);
      set.admit(extremes[0], extremes[1]);
      this.scan(set.working);
    }
    while (this.gap > bar && this.iterations < lastIteration && this.step()) {
      if (this.iterations % ITERATIONS_PER_CHECK === 0) checkCancelled(this.job);
    }
    return this.iterations > firstIteration;
  }

  /** Applies a step, if one is given, to the gradient; then finds the extremes and the next i. */
  private scan({ rise, fall }: Masks, rowI = addressOf(this.set.halfDiagonal), rowJ = rowI, step = 0): void {
    const { gradient, size } = this.set;
    this.i = this.job.simd.stepAndSelect(
      addressOf(gradient),
      rowI,
      rowJ,
      step,
      addressOf(rise),
      addressOf(fall),
      padded(size),
      addressOf(this.extremes),
    );
  }

  /** False if rounding leaves no move to make. */
  private step(): boolean {
    const { set, i, problem } = this;
    const { beta, gradient, halfDiagonal } = set;
    // Stands in for the curvature between identical rows, which is only rounding error.
    const curvatureFloor =
      Number.EPSILON * (Math.abs(halfDiagonal[i]) || Number.EPSILON * this.largestValue || 1);
    const rowI = this.rows.row(i);
    const j = this.job.simd.selectPartner(
      addressOf(gradient),
      addressOf(set.working.fall),
      rowI,
      addressOf(halfDiagonal),
      i,
      curvatureFloor,
      padded(set.size),
    );
    if (j < 0) return false;

    const rising = this.rows.active[i];
    const falling = this.rows.active[j];
    const curvature =
      2 * Math.max(halfDiagonal[i] + halfDiagonal[j] - this.job.simd.element(rowI, j), curvatureFloor);
    const roomToRise = problem.upper[rising] - beta[rising];
    const roomToFall = beta[falling] - problem.lower[falling];
    const step = Math.min((gradient[i] - gradient[j]) / curvature, roomToRise, roomToFall);
    // Bounds are hit exactly, so that "at its bound" is an equality.
    const raised = step === roomToRise ? problem.upper[rising] : beta[rising] + step;
    const lowered = step === roomToFall ? problem.lower[falling] : beta[falling] - step;
    if (raised === beta[rising] && lowered === beta[falling]) return false;

    const rowJ = this.rows.row(j);
    beta[rising] = raised;
    beta[falling] = lowered;
    set.mark(i);
    set.mark(j);
    this.scan(set.working, rowI, rowJ, step);
    this.iterations++;
    return true;
  }

  /**
   * With no upper bounds, moves to the best multiple of β, tᵀβ/‖w‖². Then 2‖w‖/tᵀβ, the distance between a point
   * in each class's convex hull, falls geometrically if the hulls overlap. False once they touch.
   */
  private stretch(): boolean {
    const { point } = this.set;
    const linear = dot(this.problem.targets, point.beta);
    const squaredNorm = linear - dot(point.gradient, point.beta);
    if (!((4 * squaredNorm) / linear ** 2 > TOUCHING * this.largestValue)) return false;
    this.set.point = scalePoint(this.problem, point, linear / squaredNorm);
    return true;
  }

  /** The gradient's rounding error, in tolerances. Each kernel value is off by ε√(KᵢᵢKⱼⱼ). */
  private noise(): number {
    const { beta } = this.set;
    const { diagonal } = this.rows.gram;
    let squares = 0;
    for (let v = 0; v < beta.length; v++) squares += beta[v] * beta[v] * Math.abs(diagonal[v]);
    return (Number.EPSILON * Math.sqrt(this.largestValue * squares)) / Math.max(this.options.tolerance, 1e-3);
  }
}

/** `rows` can serve one solve after another, and keeps what it has computed. */
export function solveDual(
  job: Job,
  rows: ActiveRows,
  problem: DualProblem,
  options: SmoOptions,
): DualSolution {
  return job.heap.scope(() => new Smo(job, rows, problem, options).solve());
}
