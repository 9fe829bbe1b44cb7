/**
 * What SMO sees of a Gram matrix: rows restricted to the active variables, computed on demand and cached within
 * a byte budget. If whole rows all fit in the budget they are kept as well, and outlive shrinking and warm starts.
 */
import { evaluateBlock } from '../kernels/evaluate';
import { allocatePoints, coordinateCount, selectPoints, type Points } from '../kernels/points';
import { addressOf, padded } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import { range } from '../linalg/vectors';
import { checkCancelled, type Job } from '../runtime/job';
import { expandAt, type Expansion } from './expansion';
import { fillRows } from './fill-rows';
import type { Gram } from './gram';
import { RowCache } from './row-cache';
import { readSharedRows } from './shared-measures';

/** A step holds two rows at once. */
const FEWEST_ROWS = 4;
const LARGEST_BATCH = 32;
const START_ROWS = 16 * LARGEST_BATCH;
/** Coordinates that stay in a core's own cache; beyond that, a single row waits on memory. */
const CACHED_COORDINATES = 50_000;

export class ActiveRows {
  /** The active variables, rising. A position is an index into this. */
  active: Int32Array;
  /** How many rows are worth computing together; 1 for a small problem. */
  readonly batchSize: number;
  private readonly whole: RowCache | null;
  private readonly restricted: RowCache;
  /** `active` in the heap, padded with valid indices. */
  private readonly activeInHeap: Int32Array;
  private readonly room: Points;
  /** The columns that rows are computed against. */
  private columns: Points;

  constructor(
    private readonly job: Job,
    readonly gram: Gram,
    budgetBytes: number,
  ) {
    const size = gram.points.count;
    const affordable = Math.max(FEWEST_ROWS, Math.floor(budgetBytes / (8 * padded(size))));
    const keepsWhole = affordable >= 1.25 * size + FEWEST_ROWS;
    const capacity = Math.min(size, keepsWhole ? affordable - size : affordable);
    this.whole = keepsWhole ? new RowCache(job, size, size, size) : null;
    this.restricted = new RowCache(job, size, size, capacity, keepsWhole ? capacity : START_ROWS);
    const coordinates = size * coordinateCount(gram.points);
    const wanted = coordinates < CACHED_COORDINATES ? 1 : LARGEST_BATCH;
    this.batchSize = Math.max(1, Math.min(wanted, LARGEST_BATCH, capacity >> 1));
    this.active = range(size);
    this.activeInHeap = job.heap.int32(padded(size)).fill(0);
    this.room = allocatePoints(job, gram.points, keepsWhole ? 0 : size);
    this.columns = gram.points;
  }

  get keepsWholeRows(): boolean {
    return this.whole !== null;
  }

  /** Whether reading this row would compute nothing. */
  isReady(position: number): boolean {
    return (this.whole ?? this.restricted).has(this.active[position]);
  }

  /** Computes these rows together, which is several times quicker than one by one. */
  prepare(positions: number[]): void {
    this.compute(positions.map((position) => this.active[position]));
  }

  row(position: number): Address {
    const { whole, restricted, active } = this;
    const variable = active[position];
    if (!this.isReady(position)) this.compute([variable]);
    if (whole && active.length === this.gram.points.count) return whole.find(variable);
    if (!whole || restricted.has(variable)) return restricted.find(variable);
    const target = restricted.claim(variable);
    this.job.simd.gather(whole.find(variable), addressOf(this.activeInHeap), target, padded(active.length));
    return target;
  }

  /** Keeps only these positions, given in rising order. */
  shrink(positions: Int32Array): void {
    const { job, gram } = this;
    this.active = positions.map((position) => this.active[position]);
    const isActive = new Uint8Array(gram.points.count);
    for (const variable of this.active) isActive[variable] = 1;
    job.heap.scope(() =>
      this.restricted.compact((row) => isActive[row] === 1, job.heap.copyInt32(positions)),
    );
    this.activeInHeap.set(this.active);
    if (!this.whole) this.columns = selectPoints(job, gram.points, this.active, this.room);
  }

  /** Makes every variable active again. */
  widen(): void {
    if (this.active.length === this.gram.points.count) return;
    this.active = range(this.gram.points.count);
    this.columns = this.gram.points;
    this.restricted.clear();
  }

  /** For each variable v in `at`, Σₜ weights[t] K[indices[t], v]. */
  multiply({ indices, weights }: Expansion, at: Int32Array): Float64Array {
    const { job, gram, whole } = this;
    if (!whole) return expandAt(job, gram, { indices, weights }, at);
    return job.heap.scope(() => {
      const absent = Array.from(indices).filter((variable) => !whole.has(variable));
      for (let i = 0; i < absent.length; i += LARGEST_BATCH) this.compute(absent.slice(i, i + LARGEST_BATCH));
      const sums = job.heap.float64(gram.points.count).fill(0);
      indices.forEach((variable, t) =>
        job.simd.addScaled(weights[t], whole.find(variable), addressOf(sums), sums.length),
      );
      return Float64Array.from(at, (variable) => sums[variable]);
    });
  }

  private compute(variables: number[]): void {
    const { job, gram, columns } = this;
    checkCancelled(job);
    const targets = variables.map((variable) => (this.whole ?? this.restricted).claim(variable));
    if (columns === gram.points && readSharedRows(job, gram, variables, targets)) return;
    if (variables.length === 1) {
      const block = {
        a: gram.points,
        firstRow: variables[0],
        rows: 1,
        b: columns,
        firstColumn: 0,
        columns: columns.count,
      };
      return evaluateBlock(job, gram.kernel, block, targets[0]);
    }
    job.heap.scope(() =>
      fillRows(job, {
        kernel: gram.kernel,
        rows: selectPoints(job, gram.points, variables),
        columns,
        targets,
      }),
    );
  }
}
