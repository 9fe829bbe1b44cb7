/** Evaluates sums Σₜ weightₜ k(xₜ, z) at many z, without ever holding more than a strip of the kernel. */
import type { Kernel } from '../kernels/bind';
import { evaluateBlock } from '../kernels/evaluate';
import { coordinateCount, selectPoints, type Points } from '../kernels/points';
import { addressOf, padded, STRIP } from '../linalg/packed';
import { range } from '../linalg/vectors';
import { checkCancelled, defineTask, type Job } from '../runtime/job';
import { taskCount, TRANSFORM_COST, type Gram } from './gram';

/** One sum over some of the basis rows. */
export interface Expansion {
  indices: Int32Array;
  weights: Float64Array;
}

interface Work {
  kernel: Kernel;
  basis: Points;
  at: Points;
  /** All the expansions end to end; expansion e runs from starts[e] to starts[e + 1]. */
  joined: Expansion;
  starts: Int32Array;
  out: Float64Array;
  tasks: number;
}

/** Basis rows a block: the block stays in the first-level cache between measure and transform. */
const BLOCK_ROWS = 128;

const expandStrips = defineTask('expand', (job, work: Work, index) => {
  const { kernel, basis, at, joined, starts, out, tasks } = work;
  const stride = padded(at.count);
  job.heap.scope(() => {
    const strip = job.heap.float64(padded(basis.count) * STRIP);
    for (let firstColumn = index * STRIP; firstColumn < at.count; firstColumn += tasks * STRIP) {
      checkCancelled(job);
      for (let firstRow = 0; firstRow < basis.count; firstRow += BLOCK_ROWS) {
        const rows = Math.min(BLOCK_ROWS, basis.count - firstRow);
        const block = { a: basis, firstRow, rows, b: at, firstColumn, columns: STRIP };
        evaluateBlock(job, kernel, block, addressOf(strip, firstRow * STRIP));
      }
      for (let e = 0; e + 1 < starts.length; e++) {
        const [indices, weights] = [
          addressOf(joined.indices, starts[e]),
          addressOf(joined.weights, starts[e]),
        ];
        const target = addressOf(out, e * stride + firstColumn);
        job.simd.combineStrip(addressOf(strip), indices, weights, starts[e + 1] - starts[e], target);
      }
    }
  });
});

/** Each expansion's value at each row of `at`, in the caller's heap scope. */
export function expand(
  job: Job,
  kernel: Kernel,
  basis: Points,
  expansions: Expansion[],
  at: Points,
): Float64Array[] {
  const { heap } = job;
  const stride = padded(at.count);
  const out = heap.float64(expansions.length * stride);
  heap.scope(() => {
    const starts = heap.int32(expansions.length + 1).fill(0);
    expansions.forEach(({ indices }, e) => (starts[e + 1] = starts[e] + indices.length));
    const terms = starts[expansions.length];
    const joined = { indices: heap.int32(terms), weights: heap.float64(terms) };
    expansions.forEach(({ indices, weights }, e) => {
      joined.indices.set(indices, starts[e]);
      joined.weights.set(weights, starts[e]);
    });
    const tasks = taskCount(
      job.threads,
      at.count * (basis.count * (coordinateCount(basis) + TRANSFORM_COST) + terms),
    );
    job.parallel(expandStrips, { kernel, basis, at, joined, starts, out, tasks }, tasks);
  });
  return expansions.map((_, e) => out.subarray(e * stride, e * stride + at.count));
}

/** For each of the Gram matrix's rows v in `at`, Σₜ weights[t] K[indices[t], v]. */
export function expandAt(
  job: Job,
  gram: Gram,
  { indices, weights }: Expansion,
  at: Int32Array,
): Float64Array {
  return job.heap.scope(() => {
    const [basis, points] = [indices, at].map((rows) => selectPoints(job, gram.points, rows));
    return expand(job, gram.kernel, basis, [{ indices: range(indices.length), weights }], points)[0].slice();
  });
}
