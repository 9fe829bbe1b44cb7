/**
 * A ≈ G Gᵀ by randomly pivoted Cholesky, a block of columns at a time. Rows are drawn in proportion to what G still
 * misses of their diagonal entry, and the best half of those drawn become pivots.
 */
import { checkCancelled, defineTask, type Job } from '../../runtime/job';
import { createRandom, type Random } from '../../runtime/random';
import { TILE, tileCount, tileRows } from '../cholesky';
import { addressOf, pack, padded } from '../packed';
import { addPackedProduct, addProduct, partOf, transposed, viewOf, type View } from '../product';
import { dot, largest } from '../vectors';
import { readColumn, type Stored } from './stored';
import type { StoredSystem } from './system';

export const SKETCH_BLOCK = 32;
const DRAWS = 2 * SKETCH_BLOCK;
/** A pivot this far below the first of its block would be mostly rounding error. */
const PIVOT_RANGE = 1e-7;
/** So would one below this share of its own diagonal entry. */
const PIVOT_FLOOR = 1e-13;

export interface Sketch {
  /** G, row-major, with zero rows as padding. */
  values: Float64Array;
  stride: number;
  rank: number;
  /** The diagonal of A − G Gᵀ. */
  missed: Float64Array;
}

export const sketchView = ({ values, stride, rank }: Sketch): View =>
  viewOf(values, values.length / stride, rank, stride);

/** One row from each of DRAWS equal parts of the total weight, so a heavy row may come more than once. */
function drawRows(random: Random, missed: Float64Array, weights: Float64Array): number[] {
  const part = dot(missed, weights) / DRAWS;
  let [row, passed] = [0, missed[0] * weights[0]];
  return Array.from({ length: DRAWS }, (_, draw) => {
    const goal = (draw + random.uniform()) * part;
    while (passed < goal && row < missed.length - 1) passed += missed[++row] * weights[row];
    return row;
  });
}

function gatherRows(job: Job, { values, stride, rank }: Sketch, rows: number[], count: number): Float64Array {
  const gathered = job.heap.float64(count * rank).fill(0);
  rows.forEach((row, t) => gathered.set(values.subarray(row * stride, row * stride + rank), t * rank));
  return gathered;
}

/** Greedy Cholesky L Lᵀ of A − G Gᵀ on the drawn rows. Gives its pivots and L⁻¹, row-major and padded with zeros. */
function choosePivots(job: Job, { matrix, entries }: StoredSystem, sketch: Sketch, drawn: number[]) {
  const rest = job.heap.float64(DRAWS * DRAWS);
  const entry = new Float64Array(1);
  for (let s = 0; s < DRAWS; s++) {
    for (let t = 0; t <= s; t++) {
      readColumn(matrix, drawn[t], drawn[s], 1, entry, 1);
      rest[s * DRAWS + t] = rest[t * DRAWS + s] = entry[0];
    }
  }
  const known = viewOf(gatherRows(job, sketch, drawn, DRAWS), DRAWS, sketch.rank);
  addProduct(job, viewOf(rest, DRAWS, DRAWS), known, transposed(known), -1);

  const left = Float64Array.from(drawn, (_, s) => rest[s * DRAWS + s]);
  const floor = PIVOT_RANGE * largest(left);
  const chosen: number[] = [];
  const inverse = job.heap.float64(SKETCH_BLOCK ** 2).fill(0);
  for (let k = 0; k < SKETCH_BLOCK; k++) {
    const best = left.indexOf(largest(left));
    if (best < 0 || !(left[best] > Math.max(floor, PIVOT_FLOOR * entries[drawn[best]]))) break;
    // A pivot's row of `rest` becomes its column of L.
    const column = addressOf(rest, best * DRAWS);
    inverse[k * SKETCH_BLOCK + k] = 1;
    chosen.forEach((earlier, t) => {
      const factor = -rest[earlier * DRAWS + best];
      job.simd.addScaled(factor, addressOf(rest, earlier * DRAWS), column, DRAWS);
      job.simd.addScaled(
        factor,
        addressOf(inverse, t * SKETCH_BLOCK),
        addressOf(inverse, k * SKETCH_BLOCK),
        k,
      );
    });
    const root = Math.sqrt(left[best]);
    for (let t = 0; t <= k; t++) inverse[k * SKETCH_BLOCK + t] /= root;
    for (let s = 0; s < DRAWS; s++) left[s] -= (rest[best * DRAWS + s] /= root) ** 2;
    chosen.push(best);
  }
  return { pivots: chosen.map((s) => drawn[s]), inverse };
}

interface Extension {
  matrix: Stored;
  sketch: Sketch;
  pivots: number[];
  /** The pivots' rows of G, and L⁻¹, both packed. */
  known: Float64Array;
  inverse: Float64Array;
  shares: number;
}

/** The new columns are (A[:, pivots] − G G[pivots]ᵀ) L⁻ᵀ. */
const extendShare = defineTask('sketch-columns', (job, work: Extension, share) => {
  const { matrix, sketch, pivots } = work;
  const block = job.heap.float64(TILE * SKETCH_BLOCK);
  const columns = pivots.map((_, t) => block.subarray(t));
  for (let i = share; i < tileCount(matrix.size); i += work.shares) {
    checkCancelled(job);
    const [first, rows] = [i * TILE, tileRows(matrix, i)];
    block.fill(0);
    pivots.forEach((pivot, t) => readColumn(matrix, pivot, first, rows, columns[t], SKETCH_BLOCK));
    const rest = viewOf(block, padded(rows), SKETCH_BLOCK);
    const old = partOf(sketchView(sketch), first, padded(rows));
    addPackedProduct(job, rest, old, addressOf(work.known), -1);
    addPackedProduct(
      job,
      partOf(old, 0, old.rows, sketch.rank, SKETCH_BLOCK),
      rest,
      addressOf(work.inverse),
      0,
    );
    for (let row = first; row < first + rows; row++) {
      const added = addressOf(sketch.values, row * sketch.stride + sketch.rank);
      sketch.missed[row] = Math.max(0, sketch.missed[row] - job.simd.dot(added, added, SKETCH_BLOCK));
    }
  }
});

/** Multiply-adds in a block below which one thread is quicker. */
const PARALLEL_WORK = 1e7;

/**
 * Adds blocks, in the caller's heap scope, up to `mostRank` and for as long as `isWorthMore` says so. That is given
 * the trace of D⁻¹(A − G Gᵀ) before and after the last block.
 */
export function sketchMatrix(
  job: Job,
  system: StoredSystem,
  mostRank: number,
  isWorthMore: (rank: number, before: number, after: number) => boolean,
): Sketch {
  const { heap } = job;
  const { matrix } = system;
  const weights = system.diagonal.map((entry) => 1 / entry);
  // An odd number of cache lines a row keeps a column from landing in one cache set.
  const stride = mostRank + 8;
  const values = heap.float64(padded(matrix.size) * stride);
  const sketch = { values, stride, rank: 0, missed: heap.copyFloat64(system.entries) };
  const random = createRandom(matrix.size);
  for (let before = system.trace; sketch.rank < mostRank;) {
    heap.scope(() => {
      const { pivots, inverse } = choosePivots(job, system, sketch, drawRows(random, sketch.missed, weights));
      const packed = (rows: Float64Array) =>
        pack(heap, rows, SKETCH_BLOCK, rows.length / SKETCH_BLOCK).values;
      const known = packed(gatherRows(job, sketch, pivots, SKETCH_BLOCK));
      const shares = matrix.size * SKETCH_BLOCK * (sketch.rank + TILE) > PARALLEL_WORK ? job.threads : 1;
      job.parallel(extendShare, { matrix, sketch, pivots, known, inverse: packed(inverse), shares }, shares);
    });
    sketch.rank += SKETCH_BLOCK;
    job.progress((sketch.rank / mostRank) ** 2);
    const after = dot(sketch.missed, weights);
    if (!isWorthMore(sketch.rank, before, after)) break;
    before = after;
  }
  return sketch;
}
