/**
 * A large dual, solved by rounds: SMO on a few hundred variables, then one block of kernel rows to update every
 * gradient (as in SVMlight and ThunderSVM). Kernel values are float32, so each gradient carries an estimate of its
 * error. Whenever that could hide a violation, the gradient is computed again in float64 and the rounds go on.
 */
import { expandAt } from '../../gram/expansion';
import { selectGram } from '../../gram/gram';
import { RoughRows, type Move } from '../../gram/rough-rows';
import { singlePadded } from '../../linalg/single';
import { indicesWhere, pick, range } from '../../linalg/vectors';
import { checkCancelled, type Job } from '../../runtime/job';
import { originOf, type DualPoint, type DualProblem } from './problem';
import { LARGEST_SUBPROBLEM, solveSubproblem } from './subproblem';
import { chooseWorkingSet } from './working-set';

export interface RoundsOutcome extends DualPoint {
  /** If not, the gradient is exact, for the float64 solver to go on from. */
  isOptimal: boolean;
  iterations: number;
}

/** The share of the tolerance that rounds aim for; the rest is room for rounding. */
const AIM = 0.9;
/** The share of the gap that a round leaves among its own variables. */
const ROUND_SHARE = 0.03;
const STEPS_PER_VARIABLE = 40;
const MOST_CHECKS = 12;
/** The objective's own error falls with the square of the tolerance, and so must that of the gradients in it. */
const objectiveDoubt = (tolerance: number) => tolerance * Math.min(2, 2000 * tolerance);
/** Rounds that lower the objective show that rounding has taken over. */
const MOST_SETBACKS = 3;
/** A round overshoots the goal, since its steps disturb the other variables. */
const ROUND_AIM = 0.7;
const MOST_CARRIED = LARGEST_SUBPROBLEM / 2;
/** A longer problem takes more variables a round, to spread the cost of choosing them. */
const NEWCOMERS_PER_ROOT = 4;
const MOST_NEWCOMERS = 512;
const ROUNDS_PER_REVIEW = 4;
const ACTIVE_SHARE = 0.3;
/** In gaps. */
const NEARLY = 0.5;

class Rounds {
  private readonly beta: Float64Array;
  private readonly gradient: Float64Array;
  private readonly doubt: Float64Array;
  /** Σ (change in β)² that `doubt` does not yet count. */
  private travel = 0;
  private carried: number[];
  private highest = 0;
  private lowest = 0;
  private iterations = 0;
  private setbacks = 0;
  private firstGap = 0;
  /** Progress, from 0 to 1. */
  private reached = 0;

  constructor(
    private readonly job: Job,
    private readonly rows: RoughRows,
    private readonly problem: DualProblem,
    start: DualPoint,
  ) {
    const size = start.beta.length;
    this.beta = start.beta.slice();
    this.gradient = job.heap.float64(singlePadded(size)).fill(0);
    this.gradient.set(start.gradient);
    this.doubt = start.doubt?.slice() ?? new Float64Array(size);
    this.carried = [];
    for (let v = 0; v < size; v++) if (this.isFree(v)) this.carried.push(v);
  }

  solve(tolerance: number, maxIterations: number): RoundsOutcome {
    const { beta, doubt } = this;
    const isOptimal = this.iterate(tolerance, maxIterations);
    if (!isOptimal) this.recompute(range(beta.length));
    return {
      beta,
      gradient: this.gradient.slice(0, beta.length),
      doubt,
      isOptimal,
      iterations: this.iterations,
    };
  }

  private iterate(tolerance: number, maxIterations: number): boolean {
    this.firstGap = this.findGap();
    for (let checks = 0; checks < MOST_CHECKS; checks++) {
      if (!this.descend(AIM * tolerance, maxIterations)) return false;
      const doubtful = this.findDoubtful(tolerance);
      if (doubtful.length === 0) return true;
      this.recompute(doubtful);
      if (this.findGap() <= tolerance && this.findDoubtful(tolerance).length === 0) return true;
    }
    return false;
  }

  /** Closes the gap by the float32 values. False if it could not. */
  private descend(goal: number, maxIterations: number): boolean {
    for (let gap = this.findGap(), rounds = 0; gap > goal; gap = this.findGap(), rounds++) {
      checkCancelled(this.job);
      this.reached = Math.max(
        this.reached,
        Math.log(this.firstGap / gap) / Math.log(this.firstGap / goal) || 0,
      );
      this.job.progress(this.reached);
      const active =
        !this.rows.keepsAll && rounds % ROUNDS_PER_REVIEW === ROUNDS_PER_REVIEW - 1 && this.findActive();
      const stepsLeft = maxIterations - this.iterations;
      const hasMoved = active
        ? this.solveAmong(active, goal, stepsLeft)
        : this.round(Math.max(ROUND_AIM * goal, ROUND_SHARE * gap), stepsLeft);
      if (!hasMoved) return false;
    }
    return true;
  }

  /** The variables in some violating pair, or nearly; null unless they are few enough to be worth a problem. */
  private findActive(): Int32Array | null {
    const { beta, gradient, highest, lowest } = this;
    const { lower, upper } = this.problem;
    const near = NEARLY * (highest - lowest);
    const active = indicesWhere(
      beta.length,
      (v) =>
        (beta[v] < upper[v] && gradient[v] > lowest - near) ||
        (beta[v] > lower[v] && gradient[v] < highest + near),
    );
    return active.length <= ACTIVE_SHARE * beta.length ? active : null;
  }

  /** Shrinking: solves the problem with the other variables held, on rows that are that much shorter. */
  private solveAmong(active: Int32Array, goal: number, stepsLeft: number): boolean {
    const { job, rows, beta } = this;
    const among = (values: Float64Array) => pick(values, active);
    const { targets, lower, upper } = this.problem;
    const before = among(beta);
    job.heap.scope(() => {
      const part = new Rounds(
        job,
        new RoughRows(job, selectGram(job, rows.gram, active), rows.budgetBytes / 2),
        { targets: among(targets), lower: among(lower), upper: among(upper) },
        { beta: before, gradient: among(this.gradient) },
      );
      [part.firstGap, part.reached] = [this.firstGap, this.reached];
      part.descend(ROUND_AIM * goal, stepsLeft);
      this.reached = part.reached;
      this.iterations += part.iterations;
      active.forEach((v, position) => (beta[v] = part.beta[position]));
    });
    return this.settle(active, before, false);
  }

  private isFree(v: number): boolean {
    return this.beta[v] > this.problem.lower[v] && this.beta[v] < this.problem.upper[v];
  }

  private findGap(): number {
    const { beta, gradient } = this;
    const { lower, upper } = this.problem;
    let [highest, lowest] = [-Infinity, Infinity];
    for (let v = 0; v < beta.length; v++) {
      const value = gradient[v];
      if (value > highest && beta[v] < upper[v]) highest = value;
      if (value < lowest && beta[v] > lower[v]) lowest = value;
    }
    [this.highest, this.lowest] = [highest, lowest];
    return highest - lowest;
  }

  /** False if there is no progress. */
  private round(goal: number, stepsLeft: number): boolean {
    const { job, rows, problem, beta, gradient, highest, lowest } = this;
    const newcomers = Math.min(MOST_NEWCOMERS, NEWCOMERS_PER_ROOT * Math.sqrt(beta.length));
    const carried = this.carried.slice(-MOST_CARRIED);
    const size = singlePadded(carried.length + Math.max(newcomers, carried.length / 2));
    const variables = chooseWorkingSet(problem, beta, gradient, carried, size);
    const before = pick(beta, variables);
    const round = { variables, beta, gradient, goal, middle: (highest + lowest) / 2, gap: highest - lowest };
    const maxIterations = Math.min(stepsLeft, STEPS_PER_VARIABLE * size);
    this.iterations += job.heap.scope(() => solveSubproblem(job, rows, problem, { ...round, maxIterations }));
    return this.settle(variables, before, true);
  }

  /** Brings every gradient up to date with these variables' changes. False if there is no progress. */
  private settle(variables: Int32Array, before: Float64Array, keepsRows: boolean): boolean {
    const moves: Move[] = [];
    const wasCarried = new Set(this.carried);
    // Oldest first, so that those are the ones to go when there are too many.
    this.carried = this.carried.slice(-MOST_CARRIED).filter((v) => this.isFree(v));
    variables.forEach((variable, position) => {
      const change = this.beta[variable] - before[position];
      const isFree = this.isFree(variable);
      if (isFree && !wasCarried.has(variable)) this.carried.push(variable);
      if (change !== 0) moves.push({ variable, change, isRestless: isFree && keepsRows });
      this.travel += change * change;
    });
    if (moves.length === 0) return false;
    const slope = () =>
      moves.reduce((total, { variable, change }) => total + change * this.gradient[variable], 0);
    const slopeBefore = slope();
    this.rows.subtract(moves, this.gradient);
    return slopeBefore + slope() > 0 || ++this.setbacks < MOST_SETBACKS;
  }

  /** The variables whose true gradients might lie more than half the tolerance beyond the middle, or skew the objective. */
  private findDoubtful(tolerance: number): Int32Array {
    const { beta, gradient, doubt, travel } = this;
    const { lower, upper } = this.problem;
    const { errors } = this.rows.kernel;
    const middle = (this.highest + this.lowest) / 2;
    const doubtful: number[] = [];
    for (let v = 0; v < beta.length; v++) {
      doubt[v] = Math.sqrt(doubt[v] * doubt[v] + travel * errors[v] * errors[v]);
      if (doubt[v] === 0) continue;
      const room = tolerance / 2 - doubt[v];
      const offset = gradient[v] - middle;
      const mayViolate = (beta[v] < upper[v] && offset > room) || (beta[v] > lower[v] && -offset > room);
      if (mayViolate || (beta[v] !== 0 && doubt[v] > objectiveDoubt(tolerance))) doubtful.push(v);
    }
    this.travel = 0;
    return Int32Array.from(doubtful);
  }

  private recompute(variables: Int32Array): void {
    const { beta, gradient, doubt } = this;
    const indices = indicesWhere(beta.length, (v) => beta[v] !== 0);
    const sums = expandAt(this.job, this.rows.gram, { indices, weights: pick(beta, indices) }, variables);
    variables.forEach((v, t) => {
      gradient[v] = this.problem.targets[v] - sums[t];
      doubt[v] = 0;
    });
  }
}

export function solveByRounds(
  job: Job,
  rows: RoughRows,
  problem: DualProblem,
  options: { tolerance: number; maxIterations: number; start?: DualPoint },
): RoundsOutcome {
  const { tolerance, maxIterations, start = originOf(problem) } = options;
  return job.heap.scope(() => new Rounds(job, rows, problem, start).solve(tolerance, maxIterations));
}
