/**
 * SMO's state. Variables stuck at a bound are shrunk away, so that scans and rows cover only the rest; their
 * gradients are brought up to date when the set widens again.
 */
import type { ActiveRows } from '../../gram/active-rows';
import { addressOf, padded } from '../../linalg/packed';
import type { Address } from '../../linalg/simd/routines';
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

export class ActiveSet {
  /** By variable. */
  beta: Float64Array;
  /** The rest are by position, in the heap, padded with entries that are never chosen. */
  readonly gradient: Float64Array;
  readonly halfDiagonal: Float64Array;
  readonly rise: Float64Array;
  readonly fall: Float64Array;
  private shrunk: Shrunk[] = [];

  constructor(
    job: Job,
    private readonly rows: ActiveRows,
    private readonly problem: DualProblem,
    start: DualPoint,
  ) {
    const vector = () => job.heap.float64(padded(start.beta.length));
    [this.gradient, this.halfDiagonal, this.rise, this.fall] = [vector(), vector(), vector(), vector()];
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
  mark(position: number): void {
    const variable = this.rows.active[position];
    this.rise[position] = this.beta[variable] < this.problem.upper[variable] ? 0 : -Infinity;
    this.fall[position] = this.beta[variable] > this.problem.lower[variable] ? 0 : Infinity;
  }

  /** Drops variables that are in no violating pair. Returns whether it did. */
  shrink(highest: number, lowest: number): boolean {
    const { gradient, rise, fall, rows } = this;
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

  /** The kernel row of the variable at this position. */
  row(position: number): Address {
    return this.rows.row(position, this.likelyNext);
  }

  /** An address that can stand in for both rows in a step of length 0. */
  get noRow(): Address {
    return addressOf(this.halfDiagonal);
  }

  /** The worst violators on each side whose rows are not yet computed. */
  private readonly likelyNext = (most: number, besides: number): number[] => {
    const rising = this.strongest(this.rise, 1, (most + 1) >> 1, [besides]);
    return [...rising, ...this.strongest(this.fall, -1, most - rising.length, [besides, ...rising])];
  };

  private strongest(mask: Float64Array, sign: number, count: number, besides: number[]): number[] {
    const { gradient, size } = this;
    const best: number[] = [];
    let bar = count > 0 ? -Infinity : Infinity;
    for (let position = 0; position < size; position++) {
      const strength = sign * (gradient[position] + mask[position]);
      if (strength <= bar || this.rows.isReady(position) || besides.includes(position)) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && sign * gradient[best[place - 1]] < strength; place--) best[place] = best[place - 1];
      best[place] = position;
      if (best.length === count) bar = sign * gradient[best[count - 1]];
    }
    return best;
  }

  private layOut(gradient: Float64Array): void {
    const { active, gram } = this.rows;
    this.gradient.set(gradient);
    for (let position = 0; position < active.length; position++) {
      this.halfDiagonal[position] = gram.diagonal[active[position]] / 2;
      this.mark(position);
    }
    this.gradient.fill(0, active.length);
    this.halfDiagonal.fill(0, active.length);
    this.rise.fill(-Infinity, active.length);
    this.fall.fill(Infinity, active.length);
  }
}
