/** A dual's point and bounds in one block of the heap, where the inner loops can scan them. */
import { addressOf } from '../../linalg/packed';
import type { Address } from '../../linalg/simd/routines';
import { singlePadded } from '../../linalg/single';
import type { Engine } from '../../runtime/job';
import type { DualPoint, DualProblem } from './problem';

export class DualState {
  readonly size: number;
  /** The length of each array. The padding cannot move. */
  readonly stride: number;
  readonly address: Address;
  readonly beta: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly gradient: Float64Array;
  /** As of the last `findGap`: the highest gradient that can rise, and the lowest that can fall. */
  readonly extremes: Float64Array;

  /** It lives in the caller's heap scope. */
  constructor(
    private readonly engine: Engine,
    { lower, upper }: DualProblem,
    { beta, gradient }: DualPoint,
  ) {
    this.size = beta.length;
    const stride = (this.stride = singlePadded(this.size));
    const block = engine.heap.float64(4 * stride + 2);
    [this.beta, this.lower, this.upper, this.gradient] = [beta, lower, upper, gradient].map(
      (values, line) => {
        block.fill(0, line * stride + values.length, (line + 1) * stride).set(values, line * stride);
        return block.subarray(line * stride, (line + 1) * stride);
      },
    );
    this.extremes = block.subarray(4 * stride);
    this.address = addressOf(block);
  }

  get middle(): number {
    return (this.extremes[0] + this.extremes[1]) / 2;
  }

  isFree(v: number): boolean {
    return this.beta[v] > this.lower[v] && this.beta[v] < this.upper[v];
  }

  findGap(): number {
    this.engine.simd.findExtremes(this.address, this.stride, addressOf(this.extremes));
    return this.extremes[0] - this.extremes[1];
  }

  /** Whether the variable can rise with a gradient above `low`, or fall with one below `high`. */
  violates(v: number, low: number, high: number): boolean {
    const { beta, gradient } = this;
    return (gradient[v] > low && beta[v] < this.upper[v]) || (gradient[v] < high && beta[v] > this.lower[v]);
  }

  /** `carried` and the worst violators on each side: at most `size` variables, rising, in the caller's heap scope. */
  workingSet(carried: Int32Array, size: number): Int32Array {
    const { heap, simd } = this.engine;
    const count = (size - carried.length) >> 1;
    const [flags, scratch] = [heap.int32(this.stride).fill(0), heap.float64(2 * count + 2)];
    for (let t = 0; t < carried.length; t++) flags[carried[t]] = 1;
    const chosen = simd.chooseViolators(
      this.address,
      this.stride,
      count,
      addressOf(flags),
      addressOf(scratch),
    );
    // The inner loops read whole strips of the list.
    return flags.fill(0, chosen, singlePadded(chosen)).subarray(0, chosen);
  }
}
