/**
 * Conjugate gradients on A + penalty × D, preconditioned by G Gᵀ + penalty × D, where G is a sketch of A. With
 * S = D^−½ and F = S G, the inverse of that is a multiple of S (I − F (FᵀF + penalty I)⁻¹ Fᵀ) S.
 */
import { checkCancelled, jobPart, type Job } from '../../runtime/job';
import { cholesky, choleskyBytes, defineCholesky, solveCholesky, TILE } from '../cholesky';
import { addressOf, padded } from '../packed';
import { addProduct, partOf, transposed, viewOf, type View } from '../product';
import { largest, sum } from '../vectors';
import { SKETCH_BLOCK, sketchMatrix, sketchView, type Sketch } from './sketch';
import { addScaled, allocateVectors, innerProduct, scaleInto, type Vectors } from '../paired';
import { multiply, productCost, STREAMING_COST } from './stored';
import { isSolved, TOLERANCE, type StoredSystem } from './system';

/** The most of the budget that goes on the preconditioner, and so is lost if the iterations then fail. */
const SKETCH_SHARE = 0.08;
/** The rate is judged only after this many steps, and this share of those allowed. */
const TRIAL_STEPS = 6;
const TRIAL_SHARE = 0.04;
/** Iterations must promise to take less than this share of the budget, since memory may be slower than assumed. */
const MARGIN = 0.7;
/** With this many steps to spend, a trial costs so little that it is made whatever the forecast. */
const AMPLE_STEPS = 200;

/** A rule of thumb, from the trace that the sketch misses. It is too high when the missed eigenvalues are all alike. */
const likelySteps = (missed: number, penalty: number) => 4 + Math.sqrt(missed / penalty);

const columnProducts = defineCholesky('sketch-products', (job, f: View, tile) => {
  const out = viewOf(tile.out, tile.rows, tile.columns);
  for (let first = 0; first < f.rows; first += TILE) {
    checkCancelled(job);
    const rows = Math.min(TILE, f.rows - first);
    const left = transposed(partOf(f, first, rows, tile.firstRow, tile.rows));
    addProduct(job, out, left, partOf(f, first, rows, tile.firstColumn, tile.columns), first === 0 ? 0 : 1);
  }
});

type Preconditioner = (residuals: Vectors, out: Vectors) => void;

/** G ← S G */
function scaleRows({ values, stride, rank }: Sketch, scales: Float64Array): void {
  scales.forEach((scale, i) => {
    if (scale !== 1) for (let at = i * stride, end = at + rank; at < end; at++) values[at] *= scale;
  });
}

/** The sketch holds F. */
function precondition(
  job: Job,
  sketch: Sketch,
  scales: Float64Array,
  penalty: number,
): Preconditioner | null {
  const { values, stride, rank } = sketch;
  const size = scales.length;
  const factor = cholesky(job, columnProducts, sketchView(sketch), new Float64Array(rank).fill(penalty), 0);
  if (!factor) return null;
  return (residuals, out) =>
    job.heap.scope(() => {
      const short = allocateVectors(job, size, out.length);
      const [unused] = allocateVectors(job, size, 2);
      const bothWays = (...[x, fx, z, fz]: Float64Array[]) => {
        checkCancelled(job);
        const at = addressOf;
        job.simd.multiplyBothWays(
          at(values),
          size,
          rank,
          stride,
          at(x),
          at(fx),
          at(z),
          at(fz),
          unused.length,
        );
      };
      residuals.forEach((residual, t) => scaleInto(scales, residual, out[t]));
      for (let t = 0; t < out.length; t += 2) bothWays(short[t], unused, out[t], short[t]);
      const solved = solveCholesky(
        job,
        factor,
        short.map((vector) => vector.subarray(0, rank)),
      );
      solved.forEach((vector, t) => short[t].set(vector.map((value) => -value)));
      for (let t = 0; t < out.length; t += 2) bothWays(short[t], out[t], unused, unused);
      for (const vector of out) scaleInto(scales, vector, vector);
    });
}

/** Null as soon as the rate so far shows that more than `mostSteps` are still needed. */
function iterate(
  job: Job,
  { matrix, diagonal, rightSides }: StoredSystem,
  penalty: number,
  applyInverse: Preconditioner,
  mostSteps: number,
): Float64Array[] | null {
  const { size } = matrix;
  const [x, r, z, p, q] = Array.from({ length: 5 }, () => allocateVectors(job, size, rightSides.length));
  const length = (vector: Float64Array) => {
    let total = 0;
    for (let i = 0; i < size; i++) total += (vector[i] * vector[i]) / diagonal[i];
    return Math.sqrt(total);
  };
  rightSides.forEach((side, t) => r[t].set(side));
  const goals = rightSides.map((side) => TOLERANCE * length(side));
  const energies = rightSides.map(() => Infinity);
  /** After each step, the log of how far the worst residual is from its goal. */
  const gaps: number[] = [];
  for (let step = 0; step < 2 * mostSteps; step++) {
    const excess = r.map((residual, t) => (goals[t] > 0 ? length(residual) / goals[t] : 0));
    const gap = Math.log(largest(excess));
    if (gap <= 0) return x.map((vector) => vector.slice(0, size));
    // The first step often raises the residual, and later ones do now and then.
    gaps.push(step > 1 ? Math.min(gap, gaps[step - 1]) : gap);
    const half = step >> 1;
    const rate = (gaps[half] - gaps[step]) / (step - half);
    if (step >= Math.max(TRIAL_STEPS, TRIAL_SHARE * mostSteps) && !(gaps[step] < rate * mostSteps))
      return null;
    if (step > 0) job.progress(Math.max(0, 1 + gaps[step] / Math.log(TOLERANCE)));

    applyInverse(r, z);
    r.forEach((residual, t) => {
      if (excess[t] <= 1) return;
      const energy = innerProduct(job, residual, z[t]);
      addScaled(job, energy / energies[t], p[t], z[t]);
      p[t].set(z[t]);
      energies[t] = energy;
    });
    multiply(job, matrix, p, q);
    p.forEach((direction, t) => {
      if (excess[t] <= 1) return;
      addScaled(job, penalty, scaleInto(diagonal, direction, z[t]), q[t]);
      const distance = energies[t] / innerProduct(job, direction, q[t]);
      addScaled(job, distance, direction, x[t]);
      addScaled(job, -distance, q[t], r[t]);
    });
  }
  return null;
}

/**
 * Solutions for the penalties, which fall, as far as the first that would take more than its share of the `budget`,
 * a time in the unit of `choleskyCost`.
 */
export function solveByGradients(
  job: Job,
  system: StoredSystem,
  penalties: number[],
  budget: number,
): Float64Array[][] {
  const { size } = system.matrix;
  const count = system.rightSides.length;
  const stepCost = (rank: number) =>
    productCost(job, size, count) + STREAMING_COST * 4 * size * rank * (count + (count % 2));
  const sketchCost = (rank: number) => ((1 + penalties.length) * size * rank ** 2) / 2 / job.threads;
  const totalCost = (rank: number, missed: number) =>
    sketchCost(rank) + stepCost(rank) * sum(penalties.map((penalty) => likelySteps(missed, penalty)));
  const mostSteps = (rank: number) => budget / penalties.length / stepCost(rank);

  const roomForRank = (job.memoryBudget - choleskyBytes(size)) / (16 * padded(size));
  const affordableRank = Math.min(Math.sqrt((SKETCH_SHARE * budget) / sketchCost(1)), roomForRank, size / 4);
  const mostRank = SKETCH_BLOCK * Math.floor(affordableRank / SKETCH_BLOCK);
  if (mostRank <= 0) return [];
  let isHopeless = false;
  const sketch = sketchMatrix(jobPart(job, 0, 0.3), system, mostRank, (rank, before, after) => {
    // Later blocks seldom take a larger share of what is left than this one did.
    const atBest = after * (after / before) ** ((mostRank - rank) / SKETCH_BLOCK);
    isHopeless = likelySteps(atBest, penalties[0]) > MARGIN * mostSteps(rank);
    return !isHopeless && totalCost(rank + SKETCH_BLOCK, after ** 2 / before) < totalCost(rank, after);
  });
  if (isHopeless && mostSteps(sketch.rank) < AMPLE_STEPS) return [];

  const scales = system.diagonal.map((entry) => 1 / Math.sqrt(entry));
  scaleRows(sketch, scales);
  const solutions: Float64Array[][] = [];
  for (const [index, penalty] of penalties.entries()) {
    const part = jobPart(
      job,
      0.3 + (0.7 * index) / penalties.length,
      0.3 + (0.7 * (index + 1)) / penalties.length,
    );
    const solution = job.heap.scope(() => {
      const applyInverse = precondition(jobPart(part, 0, 0), sketch, scales, penalty);
      return applyInverse && iterate(part, system, penalty, applyInverse, mostSteps(sketch.rank));
    });
    if (!solution || !isSolved(job, system, penalty, solution)) break;
    solutions.push(solution);
  }
  return solutions;
}
