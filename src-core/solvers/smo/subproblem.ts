/** SMO among one round's variables, in float32, on rows short enough to stay in the processor's cache. */
import { roughBlock, roughColumns, type RoughColumns } from '../../gram/rough-kernel';
import type { RoughRows } from '../../gram/rough-rows';
import { addressOf } from '../../linalg/packed';
import type { Address } from '../../linalg/simd/routines';
import { SINGLE_EPSILON, singlePadded } from '../../linalg/single';
import type { Job } from '../../runtime/job';
import type { DualProblem } from './problem';

/** The scans tell positions apart by 11 bits. */
export const LARGEST_SUBPROBLEM = 2048;
/** Stands in for an infinite mask. */
const BARRED = 1e30;

export interface Round {
  variables: Int32Array;
  /** The whole problem's; the round changes β. */
  beta: Float64Array;
  gradient: Float64Array;
  /** Gradients are taken from `middle` in units of `gap`, so that float32's digits go to their differences. */
  middle: number;
  gap: number;
  /** The gap at which to stop. */
  goal: number;
  maxIterations: number;
}

/** Rows among the round's variables, each made when first asked for. */
function shortRows(job: Job, rows: RoughRows, variables: Int32Array): (position: number) => Address {
  const { heap, simd } = job;
  const length = singlePadded(variables.length);
  const storage = addressOf(heap.float32(variables.length * length));
  const listed = heap.int32(length).fill(0);
  listed.set(variables);
  const addresses = new Uint32Array(variables.length);
  let [made, columns]: [number, RoughColumns?] = [0];

  function make(position: number): Address {
    const target = (addresses[position] = storage + 4 * length * made++);
    const whole = rows.find(variables[position]);
    if (whole) simd.gatherSingle(whole, addressOf(listed), target, length);
    else {
      const all = (columns ??= roughColumns(job, rows.kernel, variables));
      const one = listed.subarray(position, position + 1);
      heap.scope(() => roughBlock(job, rows.kernel, one, all, length)(0, length, target));
    }
    return target;
  }
  return (position) => addresses[position] || make(position);
}

/** Returns the number of steps. */
export function solveSubproblem(
  job: Job,
  rows: RoughRows,
  { lower, upper }: DualProblem,
  round: Round,
): number {
  const { heap, simd } = job;
  const { variables, beta, middle, gap, maxIterations } = round;
  const { diagonal } = rows.gram;
  const length = singlePadded(variables.length);
  const [gradient, halfDiagonal, rise, fall] = [0, 0, -BARRED, BARRED].map((x) =>
    heap.float32(length).fill(x),
  );
  const mark = (position: number, v: number) => {
    rise[position] = beta[v] < upper[v] ? 0 : -BARRED;
    fall[position] = beta[v] > lower[v] ? 0 : BARRED;
  };
  let floor = 0;
  variables.forEach((v, position) => {
    gradient[position] = (round.gradient[v] - middle) / gap;
    halfDiagonal[position] = diagonal[v] / 2;
    floor = Math.max(floor, SINGLE_EPSILON * diagonal[v]);
    mark(position, v);
  });
  const rowOf = shortRows(job, rows, variables);
  const [g, halves, rises, falls] = [gradient, halfDiagonal, rise, fall].map((vector) => addressOf(vector));
  const bar = round.goal / gap;

  let iterations = 0;
  let i = simd.singleStepAndSelect(g, halves, halves, 0, rises, length);
  for (; iterations < maxIterations && rise[i] === 0; iterations++) {
    const rowI = rowOf(i);
    const j = simd.singleSelectPartner(g, falls, rowI, halves, i, floor, length, bar);
    if (j < 0 || fall[j] !== 0) break;
    const rising = variables[i];
    const falling = variables[j];
    const rowJ = rowOf(j);
    // From the very values that move the gradient: the diagonal's differ by rounding, and steps could cycle.
    const curvature = Math.max(simd.singleCurvature(rowI, rowJ, i, j), floor);
    const roomToRise = upper[rising] - beta[rising];
    const roomToFall = beta[falling] - lower[falling];
    const step = Math.min((gap * (gradient[i] - gradient[j])) / curvature, roomToRise, roomToFall);
    if (!(step > 0)) break;
    beta[rising] = step === roomToRise ? upper[rising] : beta[rising] + step;
    beta[falling] = step === roomToFall ? lower[falling] : beta[falling] - step;
    mark(i, rising);
    mark(j, falling);
    i = simd.singleStepAndSelect(g, rowI, rowJ, step / gap, rises, length);
  }
  return iterations;
}
