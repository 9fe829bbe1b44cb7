/** The kernel perceptron: whenever yᵢ (f(xᵢ) + b) ≤ 0, add yᵢ k(xᵢ, ·) to f and yᵢ to b. */
import type { Gram } from '../gram/gram';
import { RowCache } from '../gram/row-cache';
import { evaluateBlock } from '../kernels/evaluate';
import { addressOf, padded } from '../linalg/packed';
import { range, sum, tabulate } from '../linalg/vectors';
import { checkCancelled, type Job } from '../runtime/job';
import { createRandom } from '../runtime/random';

export interface PerceptronSolution {
  /** For each row. */
  weights: Float64Array;
  bias: number;
  /** For each epoch. The last is 0 if it found a boundary that parts the classes. */
  mistakes: number[];
}

const LARGEST_CACHE = 2 ** 30;

function kernelRows(job: Job, { kernel, points }: Gram) {
  const size = points.count;
  const room = Math.floor(Math.min(LARGEST_CACHE, job.memoryBudget / 3) / (8 * padded(size)));
  const cache = new RowCache(job, size, size, Math.max(1, Math.min(size, room)));
  return (row: number) => {
    if (!cache.has(row)) {
      const block = { a: points, firstRow: row, rows: 1, b: points, firstColumn: 0, columns: size };
      evaluateBlock(job, kernel, block, cache.claim(row));
    }
    return cache.find(row);
  };
}

/**
 * Each epoch visits the rows in a new seeded order. If the last still errs, the answer is the average of the
 * functions after every visit (Freund and Schapire, 1999), since the final one swings with the latest mistakes.
 */
export function solvePerceptron(
  job: Job,
  gram: Gram,
  signs: Float64Array,
  epochs: number,
  seed: number,
): PerceptronSolution {
  const size = signs.length;
  const rowOf = kernelRows(job, gram);
  const values = job.heap.float64(size).fill(0);
  // `delays` is Σ update × the visits before it, so that the average is weights − delays / visits.
  const [weights, delays] = [new Float64Array(size), new Float64Array(size)];
  const [order, random] = [range(size), createRandom(seed)];
  const mistakes: number[] = [];
  let [bias, visits] = [0, 0];
  while (mistakes.length < epochs) {
    random.shuffle(order);
    let wrong = 0;
    for (let place = 0; place < size; place++, visits++) {
      const row = order[place];
      const sign = signs[row];
      if (sign * (values[row] + bias) > 0) continue;
      checkCancelled(job);
      job.simd.addScaled(sign, rowOf(row), addressOf(values), size);
      weights[row] += sign;
      delays[row] += sign * visits;
      bias += sign;
      wrong++;
    }
    mistakes.push(wrong);
    if (wrong === 0) return { weights, bias, mistakes };
    job.progress(mistakes.length / epochs);
  }
  const averaged = tabulate(size, (i) => weights[i] - delays[i] / visits);
  return { weights: averaged, bias: sum(averaged), mistakes };
}
