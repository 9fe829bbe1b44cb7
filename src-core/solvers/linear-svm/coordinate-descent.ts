/**
 * Dual coordinate descent with shrinking (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008). Steps on one variable
 * cannot keep s = Σ β at 0, so the objective gains −b s − ½ ρ s², and the multiplier b, which is the bias, moves by
 * ρ s after each sweep. What is left of s is repaired before each check of the true optimality conditions.
 */
import { addressOf } from '../../linalg/packed';
import { largest, mean, range, sum } from '../../linalg/vectors';
import { checkCancelled, type Job } from '../../runtime/job';
import { createRandom } from '../../runtime/random';
import type { DualProblem, DualSolution } from '../smo/problem';
import { examine, rowAt, type LinearRows } from './rows';

/** ρ as a share of the mean ‖x‖². More would shorten every step. */
const STIFFNESS = 0.1;
/** The active variables close all but this share of the gap before the others are looked at again. */
const ROUND_SHARE = 0.1;
const STEPS_PER_CHECK = 4096;

const stepLimit = (size: number) => 20_000_000 + 1000 * size;

class Descent {
  private readonly w: Float64Array;
  private readonly rho: number;
  private readonly random = createRandom(0);
  private bias = 0;
  private imbalance = 0;
  private steps = 0;

  constructor(
    private readonly job: Job,
    private readonly rows: LinearRows,
    private readonly problem: DualProblem,
    private readonly beta: Float64Array,
  ) {
    this.w = job.heap.float64(rows.width);
    this.rho = STIFFNESS * mean(rows.squaredNorms) || 1;
  }

  solve(tolerance: number): DualSolution {
    const { job, rows, problem, beta } = this;
    const limit = stepLimit(rows.count);
    let [bar, firstGap] = [Infinity, 0];
    for (;;) {
      this.repair();
      const found = examine(job, rows, problem, beta, this.w);
      const isStalled = !(this.noise() < Math.max(tolerance, 1e-3)) || bar < Number.EPSILON;
      if (found.gap <= tolerance || isStalled || this.steps >= limit) {
        const status = isStalled ? 'stalled' : found.gap <= tolerance ? 'converged' : 'iteration-limit';
        return { ...found, beta, status, iterations: this.steps };
      }
      if (firstGap === 0) [firstGap, this.bias] = [found.gap, found.bias];
      bar = Math.min(0.7 * bar, Math.max(tolerance / 2, ROUND_SHARE * found.gap));
      job.progress(Math.min(1, Math.log(firstGap / bar) / Math.log((4 * firstGap) / tolerance)));
      this.round(bar, found.gap, limit);
    }
  }

  /** The gradient's rounding error. */
  private noise(): number {
    const { squaredNorms } = this.rows;
    let squares = 0;
    for (let i = 0; i < squaredNorms.length; i++) squares += this.beta[i] ** 2 * squaredNorms[i];
    return Number.EPSILON * Math.sqrt(largest(squaredNorms) * squares);
  }

  /** Sweeps in random order until no active variable is further than `bar` from optimal. */
  private round(bar: number, gap: number, limit: number): void {
    const { job, rows, beta, rho } = this;
    const { targets, lower, upper } = this.problem;
    const w = addressOf(this.w);
    let active = range(rows.count);
    for (let worst = gap; worst > bar && this.steps < limit;) {
      const settled = worst;
      let kept = 0;
      worst = 0;
      for (const i of this.random.shuffle(active)) {
        if (++this.steps % STEPS_PER_CHECK === 0) checkCancelled(job);
        const x = rowAt(rows, i);
        const slope = targets[i] - job.simd.dot(x, w, rows.width) - this.bias - rho * this.imbalance;
        const isBlocked = beta[i] === (slope > 0 ? upper[i] : lower[i]);
        if (!isBlocked || Math.abs(slope) <= settled) active[kept++] = i;
        if (isBlocked) continue;
        const moved = Math.min(upper[i], Math.max(lower[i], beta[i] + slope / (rows.squaredNorms[i] + rho)));
        if (moved === beta[i]) continue;
        worst = Math.max(worst, Math.abs(slope));
        job.simd.addScaled(moved - beta[i], x, w, rows.width);
        this.imbalance += moved - beta[i];
        beta[i] = moved;
      }
      active = active.subarray(0, kept);
      this.bias += rho * this.imbalance;
      if (kept > 0) worst = Math.max(worst, (rho * Math.abs(this.imbalance)) / STIFFNESS);
    }
  }

  /** Makes Σ β = 0 by moving the free variables in proportion to their room, or all if that is too little. */
  private repair(): void {
    const { beta } = this;
    const { lower, upper } = this.problem;
    const excess = sum(beta);
    this.imbalance = 0;
    const bound = excess > 0 ? lower : upper;
    let room = beta.map((value, i) => (value > lower[i] && value < upper[i] ? bound[i] - value : 0));
    if (Math.abs(sum(room)) <= Math.abs(excess)) {
      // Moving variables off their bounds for a sum's rounding error would make them look free.
      if (Math.abs(excess) <= 4 * Number.EPSILON * sum(beta.map(Math.abs)) * Math.sqrt(beta.length)) return;
      room = beta.map((value, i) => bound[i] - value);
    }
    const share = -excess / sum(room);
    for (let i = 0; i < beta.length; i++) beta[i] += share * room[i];
  }
}

/** `start` lies within the bounds, which are finite, and is overwritten. The bias is for the centred rows. */
export const descendCoordinates = (
  job: Job,
  rows: LinearRows,
  problem: DualProblem,
  start: Float64Array,
  tolerance: number,
): DualSolution => job.heap.scope(() => new Descent(job, rows, problem, start).solve(tolerance));
