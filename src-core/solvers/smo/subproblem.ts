/** SMO among one round's variables, in float32, on rows short enough to stay in the processor's cache. */
import { roughBlock, roughColumns, type RoughColumns } from '../../gram/rough-kernel';
import type { RoughRows } from '../../gram/rough-rows';
import { addressOf } from '../../linalg/packed';
import { SINGLE_EPSILON, singlePadded } from '../../linalg/single';
import type { Job } from '../../runtime/job';
import type { DualState } from './dual-state';

/** The scans tell positions apart by 11 bits. */
export const LARGEST_SUBPROBLEM = 2048;

/** The places in the inner loop's table of rows. */
const NEXT_ROW = 0;
const STEPS_LEFT = 1;
const shortSlot = (position: number) => 2 * position + 2;

function rowTable({ heap }: Job, rows: RoughRows, variables: Int32Array): Int32Array {
  const table = heap.int32(shortSlot(variables.length)).fill(0);
  for (let position = 0; position < variables.length; position++) {
    table[shortSlot(position) + 1] = rows.find(variables[position]);
  }
  return table;
}

/** Moves β among a `workingSet` until their gap is at most `goal`, in the caller's heap scope. Returns the steps. */
export function solveSubproblem(
  job: Job,
  rows: RoughRows,
  state: DualState,
  variables: Int32Array,
  { goal, maxIterations }: { goal: number; maxIterations: number },
): number {
  const { heap, simd } = job;
  const { address, stride, middle, extremes } = state;
  const length = singlePadded(variables.length);
  const [work, list] = [addressOf(heap.float32(4 * length)), addressOf(variables)];
  const table = rowTable(job, rows, variables);
  table[NEXT_ROW] = addressOf(heap.float32(variables.length * length));
  table[STEPS_LEFT] = maxIterations;
  // Gradients are taken from the middle in units of the gap, so that float32's digits go to their differences.
  const gap = extremes[0] - extremes[1];
  const diagonal = addressOf(rows.gram.diagonal);
  const largest = simd.startSubproblem(
    work,
    length,
    list,
    variables.length,
    address,
    stride,
    diagonal,
    middle,
    gap,
  );
  const floor = SINGLE_EPSILON * (largest || 1);
  const step = () =>
    simd.stepSubproblem(work, length, list, addressOf(table), address, stride, floor, gap, goal);

  let columns: RoughColumns | undefined;
  for (let absent = step(); absent >= 0; absent = step()) {
    const all = (columns ??= roughColumns(job, rows.kernel, variables));
    const [one, target] = [variables.subarray(absent, absent + 1), table[NEXT_ROW] >>> 0];
    heap.scope(() => roughBlock(job, rows.kernel, one, all, length)(0, length, target));
    table[shortSlot(absent)] = target;
    table[NEXT_ROW] += 4 * length;
  }
  return maxIterations - table[STEPS_LEFT];
}
