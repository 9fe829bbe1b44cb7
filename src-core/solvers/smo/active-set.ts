/**
 * SMO's state. Variables stuck at a bound are shrunk away, so that scans and rows cover only the rest; their
 * gradients are brought up to date when the set widens again. In a large problem, steps are taken only among the
 * variables whose rows are ready, and the worst violators join them a batch at a time.
 */
import type { ActiveRows } from '../../gram/active-rows';
import { padded } from '../../linalg/packed';
import { pick, range } from '../../linalg/vectors';
import type { Job } from '../../runtime/job';
import type { DualPoint, DualProblem } from './problem';

/** Shrinking repacks the cache, so it waits until this share of the variables can go. */
const WORTH_SHRINKING = 0.1;

/** Variables shrunk away together, with their gradients and the whole of β as they then were. */
interface Shrunk {
  variables: number[];
  at: DualPoint;
}

/** Added to a gradient, these leave it as it is where the variable can move that way, and infinite where not. */
export interface Masks {
  rise: Float64Array;
  fall: Float64Array;
}

export class ActiveSet {
  /** By variable. */
  beta: Float64Array;
  /** The rest are by position, in the heap, padded with entries that are never chosen. */
  readonly gradient: Float64Array;
  readonly halfDiagonal: Float64Array;
  readonly all: Masks;
  readonly working: Masks;
  private shrunk: Shrunk[] = [];

  constructor(
    job: Job,
    private readonly rows: ActiveRows,
    private readonly problem: DualProblem,
    start: DualPoint,
  ) {
    const vector = () => job.heap.float64(padded(start.beta.length));
    [this.gradient, this.halfDiagonal] = [vector(), vector()];
    this.all = { rise: vector(), fall: vector() };
    this.working = rows.batchSize > 1 ? { rise: vector(), fall: vector() } : this.all;
    this.beta = start.beta.slice();
    this.layOut(start.gradient);
  }

  get size(): number {
    return this.rows.active.length;
  }

  get isShrunk(): boolean {
    return this.shrunk.length > 0;
  }

  /** Only while nothing is shrunk. */
  get point(): DualPoint {
    return { beta: this.beta, gradient: this.gradient.slice(0, this.size) };
  }

  set point({ beta, gradient }: DualPoint) {
    this.beta = beta;
    this.layOut(gradient);
  }

  /** Records which ways the variable at this position can move. */
  mark(position: number, isWorking = true): void {
    const { all, working, beta, problem } = this;
    const variable = this.rows.active[position];
    all.rise[position] = beta[variable] < problem.upper[variable] ? 0 : -Infinity;
    all.fall[position] = beta[variable] > problem.lower[variable] ? 0 : Infinity;
    if (working === all) return;
    working.rise[position] = isWorking ? all.rise[position] : -Infinity;
    working.fall[position] = isWorking ? all.fall[position] : Infinity;
  }

  /** Readies a batch of the variables whose gradients lie beyond the working ones' extremes. */
  admit(highest: number, lowest: number): void {
    const { rows, all } = this;
    const most = rows.batchSize >> 1;
    const strongest = new Set([
      ...this.strongest(all.rise, 1, highest, most),
      ...this.strongest(all.fall, -1, -lowest, most),
    ]);
    const absent = [...strongest].filter((position) => !rows.isReady(position));
    if (absent.length > 0) rows.prepare(absent);
    for (const position of strongest) this.mark(position);
  }

  /** Drops variables that are in no violating pair. Returns whether it did. */
  shrink(highest: number, lowest: number): boolean {
    const { gradient, rows } = this;
    const { rise, fall } = this.all;
    const stays = (p: number) => gradient[p] + rise[p] >= lowest || gradient[p] + fall[p] <= highest;
    const kept = range(this.size).filter(stays);
    if (kept.length > (1 - WORTH_SHRINKING) * this.size) return false;

    // With whole rows at hand, one update from the first snapshot is cheaper than one from each.
    if (!rows.keepsWholeRows || !this.isShrunk) {
      const snapshot = new Float64Array(this.beta.length);
      rows.active.forEach((variable, position) => (snapshot[variable] = gradient[position]));
      this.shrunk.push({ variables: [], at: { beta: this.beta.slice(), gradient: snapshot } });
    }
    const { variables } = this.shrunk[this.shrunk.length - 1];
    rows.active.forEach((variable, position) => stays(position) || variables.push(variable));
    rows.shrink(kept);
    this.layOut(pick(gradient, kept));
    return true;
  }

  /** Brings back every variable: g = g_then − K (β − β_then). */
  widen(): void {
    const { beta, rows } = this;
    const gradient = new Float64Array(beta.length);
    rows.active.forEach((variable, position) => (gradient[variable] = this.gradient[position]));
    for (const { variables, at } of this.shrunk) {
      const indices = range(beta.length).filter((variable) => beta[variable] !== at.beta[variable]);
      const weights = Float64Array.from(indices, (variable) => beta[variable] - at.beta[variable]);
      const change = rows.multiply({ indices, weights }, Int32Array.from(variables));
      variables.forEach((variable, i) => (gradient[variable] = at.gradient[variable] - change[i]));
    }
    this.shrunk = [];
    rows.widen();
    this.layOut(gradient);
  }

  /** The positions with the largest sign × gradient above `bar`, strongest first. */
  private strongest(mask: Float64Array, sign: number, bar: number, count: number): number[] {
    const { gradient, size } = this;
    const best: number[] = [];
    for (let position = 0; position < size; position++) {
      const strength = sign * (gradient[position] + mask[position]);
      if (strength <= bar) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && sign * gradient[best[place - 1]] < strength; place--) best[place] = best[place - 1];
      best[place] = position;
      if (best.length === count) bar = sign * gradient[best[count - 1]];
    }
    return best;
  }

  private layOut(gradient: Float64Array): void {
    const { active, gram } = this.rows;
    this.gradient.fill(0).set(gradient);
    this.halfDiagonal.fill(0);
    for (const { rise, fall } of [this.all, this.working]) {
      rise.fill(-Infinity);
      fall.fill(Infinity);
    }
    for (let position = 0; position < active.length; position++) {
      this.halfDiagonal[position] = gram.diagonal[active[position]] / 2;
      this.mark(position, this.rows.isReady(position));
    }
  }
}
