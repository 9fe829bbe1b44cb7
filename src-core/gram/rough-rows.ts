/**
 * What the search by rounds sees of a Gram matrix: float32 rows that update a float64 gradient. Most rows are used
 * once, and fresh memory costs as much as computing one, so only those likely to come back are kept.
 */
import { coordinateCount } from '../kernels/points';
import { addressOf } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import { singlePadded } from '../linalg/single';
import { range } from '../linalg/vectors';
import { checkCancelled, defineTask, type Job } from '../runtime/job';
import { taskCount, TRANSFORM_COST, type Gram } from './gram';
import { roughBlock, roughColumns, roughKernel, type RoughColumns, type RoughKernel } from './rough-kernel';
import { RowCache } from './row-cache';

/** Rows with their weights, in the heap, padded to a multiple of 8 with weights of 0. */
interface Weighted {
  count: number;
  /** Where each row is kept, or 0. */
  addresses: Int32Array;
  weights: Float32Array;
}

interface Update {
  kernel: RoughKernel;
  columns: RoughColumns;
  kept: Weighted;
  fresh: Weighted & { variables: Int32Array };
  gradient: Float64Array;
  span: number;
}

/** A block stays in the first-level cache from distances to gradient. */
const BLOCK_ROWS = 32;
const BLOCK_COLUMNS = 128;
const KEPT_COLUMNS = 2048;
/** A whole matrix of this many bytes is quicker kept than computed twice. */
const SMALL_MATRIX = 2 ** 26;
/** A row used this often is kept even when its variable seems settled. */
const HABITUAL = 4;

function subtractFresh(job: Job, { kernel, columns, fresh, gradient }: Update, start: number, end: number) {
  const { heap, simd } = job;
  const scratch = addressOf(heap.float32(BLOCK_ROWS * BLOCK_COLUMNS).fill(0));
  const lines = heap.int32(BLOCK_ROWS);
  const [linesAt, weightsAt, gradientAt] = [lines, fresh.weights, gradient].map((array) => addressOf(array));
  const blocks = Array.from({ length: Math.ceil(fresh.count / BLOCK_ROWS) }, (_, b) => {
    const rows = fresh.variables.subarray(b * BLOCK_ROWS, (b + 1) * BLOCK_ROWS);
    return roughBlock(job, kernel, rows, columns, BLOCK_COLUMNS);
  });
  for (let first = start; first < end; first += BLOCK_COLUMNS) {
    checkCancelled(job);
    const length = Math.min(BLOCK_COLUMNS, end - first);
    for (let r = 0; r < BLOCK_ROWS; r++) lines[r] = scratch + 4 * r * length;
    for (let b = 0, top = 0; b < blocks.length; b++, top += BLOCK_ROWS) {
      const count = Math.min(BLOCK_ROWS, fresh.count - top);
      blocks[b](first, length, scratch);
      simd.subtractSingleRows(linesAt, weightsAt + 4 * top, count, 0, length, gradientAt + 8 * first);
      for (let r = 0; r < count; r++) {
        const home = fresh.addresses[top + r] >>> 0;
        if (home !== 0) simd.copy(scratch + 4 * r * length, home + 4 * first, length / 2);
      }
    }
  }
}

const subtractSpan = defineTask('rough-rows', (job, update: Update, index) => {
  const { kept, gradient, span } = update;
  const end = Math.min(gradient.length, (index + 1) * span);
  if (update.fresh.count > 0) subtractFresh(job, update, index * span, end);
  const [rows, weights] = [addressOf(kept.addresses), addressOf(kept.weights)];
  for (let first = index * span; first < end; first += KEPT_COLUMNS) {
    const length = Math.min(KEPT_COLUMNS, end - first);
    job.simd.subtractSingleRows(rows, weights, kept.count, first, length, addressOf(gradient, first));
  }
});

export interface Move {
  variable: number;
  change: number;
  /** Whether it is likely to move again. */
  isRestless: boolean;
}

export class RoughRows {
  readonly kernel: RoughKernel;
  private readonly columns: RoughColumns;
  private readonly cache: RowCache;
  private readonly capacity: number;
  readonly keepsAll: boolean;
  private readonly uses: Uint8Array;

  constructor(
    private readonly job: Job,
    readonly gram: Gram,
    readonly budgetBytes: number,
  ) {
    const size = gram.points.count;
    this.kernel = roughKernel(job, gram);
    this.columns = this.kernel.single ? roughColumns(job, this.kernel, range(size)) : gram.points;
    this.capacity = Math.min(size, Math.floor(budgetBytes / (4 * singlePadded(size))));
    this.cache = new RowCache(job, size, singlePadded(size) / 2, this.capacity);
    this.keepsAll = 4 * size * size <= SMALL_MATRIX;
    this.uses = new Uint8Array(size);
  }

  /** A kept row's address, or 0. */
  find(variable: number): Address {
    return this.cache.find(variable);
  }

  /** gradient −= Σ change × row. The gradient is in the heap, padded to a multiple of 32. */
  subtract(moves: Move[], gradient: Float64Array): void {
    const { job, cache, kernel, columns, uses } = this;
    const [found, absent]: Move[][] = [[], []];
    for (const move of moves) (cache.find(move.variable) ? found : absent).push(move);
    // Rows that this very update reads or writes are not pushed out.
    let room = this.capacity - found.length;
    for (const { variable } of moves) uses[variable] = Math.min(HABITUAL, uses[variable] + 1);
    const isWanted = ({ variable, isRestless }: Move) =>
      this.keepsAll || isRestless || uses[variable] === HABITUAL;
    const homeOf = (move: Move) => (isWanted(move) && room-- > 0 ? cache.claim(move.variable) : 0);
    job.heap.scope(() => {
      const kept = this.weighted(found, ({ variable }) => cache.find(variable));
      const variables = job.heap.copyInt32(absent.map(({ variable }) => variable));
      const fresh = { ...this.weighted(absent, homeOf), variables };
      const rowCost = (coordinateCount(this.gram.points) + TRANSFORM_COST) / 4;
      const tasks = taskCount(job.threads, gradient.length * (found.length + absent.length * rowCost));
      const span = singlePadded(gradient.length / tasks);
      const update = { kernel, columns, kept, fresh, gradient, span };
      job.parallel(subtractSpan, update, Math.ceil(gradient.length / span));
    });
    for (const move of found) if (!isWanted(move)) cache.release(move.variable);
  }

  private weighted(moves: Move[], addressOfRow: (move: Move) => Address): Weighted {
    const { heap } = this.job;
    const count = moves.length;
    const [addresses, weights] = [heap.int32(count + 7), heap.float32(count + 7).fill(0)];
    moves.forEach((move, t) => {
      addresses[t] = addressOfRow(move);
      weights[t] = move.change;
    });
    return { count, addresses: addresses.fill(addresses[0], count), weights };
  }
}
