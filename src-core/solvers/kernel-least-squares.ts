/**
 * Minimises Σᵢ weightᵢ (yᵢ − f(xᵢ) − b)² + penalty ‖f‖² over f = Σ cᵢ k(xᵢ, ·). With A = K + penalty/weight on
 * the diagonal, the optimum has A c + b 1 = y and Σ cᵢ = 0, so b = 1ᵀA⁻¹y / 1ᵀA⁻¹1 and c = A⁻¹(y − b 1).
 */
import type { Expansion } from '../gram/expansion';
import type { Gram } from '../gram/gram';
import { pivotedCholesky, pivotWeights } from '../gram/low-rank';
import { evaluateBlock } from '../kernels/evaluate';
import { cholesky, choleskyBytes, defineCholesky, solveCholesky } from '../linalg/cholesky';
import { addressOf } from '../linalg/packed';
import { mean, range, sum } from '../linalg/vectors';
import type { Job } from '../runtime/job';
import { requireMemory } from '../runtime/memory';
import { counted } from '../runtime/wording';
import { solveLeastSquares, type SquaredLoss } from './least-squares';

export interface KernelLeastSquaresSolution {
  fits: (Expansion & { bias: number })[];
  /** Set when A was too close to singular and the fit was made on this many spanning rows. */
  rank?: number;
}

/** Below this, the coefficients would be mostly rounding error. */
const PIVOT_FLOOR = 1e-10;

const kernelTiles = defineCholesky('kernel-cholesky', (job, { kernel, points }: Gram, tile) =>
  evaluateBlock(job, kernel, { ...tile, a: points, b: points }, addressOf(tile.out)),
);

function solveDirectly(job: Job, gram: Gram, loss: SquaredLoss): KernelLeastSquaresSolution | null {
  const size = gram.points.count;
  const ones = new Float64Array(size).fill(1);
  const shift = (loss.weights ?? ones).map((weight) => loss.penalty / weight);
  const factor = cholesky(job, kernelTiles, gram, shift, PIVOT_FLOOR);
  if (!factor) return null;
  // Taking the mean out first keeps a large offset in y from cancelling.
  const offsets = loss.targets.map((target) => (loss.intercept ? mean(target) : 0));
  const centred = loss.targets.map((target, t) => target.map((y) => y - offsets[t]));
  const [unit, ...solved] = solveCholesky(job, factor, [ones, ...centred]);
  const fits = solved.map((solution, t) => {
    const bias = loss.intercept ? sum(solution) / sum(unit) : 0;
    return {
      indices: range(size),
      weights: solution.map((c, i) => c - bias * unit[i]),
      bias: bias + offsets[t],
    };
  });
  return { fits };
}

/** With K = G Gᵀ, f = G w has ‖f‖ = ‖w‖: ridge on the columns of G, which stays stable down to no penalty. */
function solveOnSpanningRows(job: Job, gram: Gram, loss: SquaredLoss): KernelLeastSquaresSolution {
  const size = gram.points.count;
  const factor = pivotedCholesky(job, gram, (rank) => {
    const what = `Kernel ridge on ${counted(size, 'row')} with a nearly singular kernel matrix`;
    requireMemory(job, 8 * rank * (3 * size + 2 * rank), what, 'Raise lambda.');
  });
  const rank = factor.pivots.length;
  const { fits } = solveLeastSquares(job, rank, (j) => factor.columns[j], loss);
  const indices = Int32Array.from(factor.pivots);
  return {
    fits: fits.map(({ weights, bias }) => ({ indices, weights: pivotWeights(factor, weights), bias })),
    rank,
  };
}

export function solveKernelLeastSquares(job: Job, gram: Gram, loss: SquaredLoss): KernelLeastSquaresSolution {
  const size = gram.points.count;
  requireMemory(
    job,
    choleskyBytes(size),
    `Kernel ridge on ${counted(size, 'row')}`,
    'Use ridge, or fewer rows.',
  );
  return (
    job.heap.scope(() => solveDirectly(job, gram, loss)) ??
    job.heap.scope(() => solveOnSpanningRows(job, gram, loss))
  );
}
