/**
 * The sums that weighted least squares needs, gathered from rows that are made a block at a time and never held.
 * Each thread adds to its own copy, so no thread waits for another within a round.
 */
import { addressOf, padded } from '../linalg/packed';
import { defineMatrix } from '../linalg/shifted';
import { checkCancelled, defineTask, type Job, type Task } from '../runtime/job';

export interface Moments {
  width: number;
  /** Σ weightᵢ */
  total: number;
  /** Σ weightᵢ xᵢ */
  sums: Float64Array;
  /** Σ weightᵢ xᵢ xᵢᵀ in the caller's heap scope, row-major and `padded(width)` apart. */
  products: Float64Array;
  /** Σ weightᵢ yᵢ xᵢ, for each target. */
  sides: Float64Array[];
}

/** Writes `count` rows of the round from `first` on, `padded(width)` apart. */
type FillRows<Source> = (job: Job, source: Source, first: number, count: number, out: Float64Array) => void;

interface Round<Source> {
  source: Source;
  width: number;
  rows: number;
  rowsPerLane: number;
  /** For each row of the round: √weight, then √weight × each target; `factorCount` in all. */
  factors: Float64Array;
  factorCount: number;
  isWeighted: boolean;
  /** For each thread, the products' lower triangle and below it a row for each factor. */
  lanes: Float64Array[];
}

export interface RowStream<Source> {
  task: Task<Round<Source>, void>;
  rows: number;
  width: number;
  /** Makes these rows visible to every thread, in the current heap scope. */
  stage: (first: number, count: number) => Source;
}

/** A block's rows and a band of features against another stay in cache together. */
const BLOCK_ROWS = 256;
const BAND = 96;
/** A thread's share of a round: about 0.1 s of multiply-adds, and at most 4 MiB of staged rows. */
const ROUND_WORK = 1e9;
const ROUND_NUMBERS = 2 ** 19;

/** Declares a kind of rows by the function that writes them. */
export const defineRows = <Source>(name: string, fill: FillRows<Source>): RowStream<Source>['task'] =>
  defineTask(name, (job, round: Round<Source>, lane) => {
    const { heap, simd } = job;
    const { source, width, rowsPerLane, factors, factorCount, lanes } = round;
    const stride = padded(width);
    const block = heap.float64(BLOCK_ROWS * stride).fill(0);
    const packed = heap.float64(BLOCK_ROWS * stride);
    const end = Math.min(round.rows, (lane + 1) * rowsPerLane);
    for (let first = lane * rowsPerLane; first < end; first += BLOCK_ROWS) {
      checkCancelled(job);
      const count = Math.min(BLOCK_ROWS, end - first);
      fill(job, source, first, count, block);
      for (let i = 0; round.isWeighted && i < count; i++)
        simd.affinePower(addressOf(block, i * stride), stride, factors[(first + i) * factorCount], 0, 1);
      const features = inFours(width);
      simd.pack(addressOf(block), 1, features, count, addressOf(packed), stride);
      for (let column = 0; column < features; column += BAND) {
        const band = addressOf(packed, column * count);
        const out = addressOf(lanes[lane], column * stride + column);
        simd.dotBlock(
          band,
          features - column,
          band,
          Math.min(BAND, features - column),
          count,
          out,
          stride,
          1,
        );
      }
      const [own, below] = [addressOf(factors, first * factorCount), addressOf(lanes[lane], stride * stride)];
      simd.stridedBlock(
        own,
        1,
        factorCount,
        factorCount,
        addressOf(packed),
        features,
        count,
        below,
        stride,
        1,
      );
    }
  });

const inFours = (count: number) => Math.ceil(count / 4) * 4;

/** What `gatherMoments` needs on one thread. */
export const momentsBytes = (width: number, targets: number): number =>
  8 * padded(width) * (padded(width) + inFours(targets + 1) + 2 * BLOCK_ROWS) + 16 * ROUND_NUMBERS;

export interface WeightedTargets {
  targets: Float64Array[];
  /** Subtracted from each target. */
  offsets: number[];
  weights?: Float64Array;
}

export function gatherMoments<Source>(
  job: Job,
  { task, rows, width, stage }: RowStream<Source>,
  { targets, offsets, weights }: WeightedTargets,
): Moments {
  const { heap, simd } = job;
  const stride = padded(width);
  const factorCount = inFours(targets.length + 1);
  const blocks = Math.ceil(rows / BLOCK_ROWS);
  const room = Math.floor(job.memoryBudget / 2 / momentsBytes(width, targets.length));
  const laneCount = Math.max(1, Math.min(job.threads, room, blocks >> 1));
  const most = Math.min((2 * ROUND_WORK) / stride ** 2, ROUND_NUMBERS / (stride + factorCount));
  const rowsPerLane = BLOCK_ROWS * Math.ceil(Math.min(most / BLOCK_ROWS, blocks / laneCount));
  const lane = () => heap.float64((stride + factorCount) * stride).fill(0);
  const all = lane();
  let total = 0;

  heap.scope(() => {
    const lanes = [all, ...Array.from({ length: laneCount - 1 }, lane)];
    const factors = heap.float64(laneCount * rowsPerLane * factorCount).fill(0);
    for (let first = 0; first < rows; first += laneCount * rowsPerLane) {
      const count = Math.min(laneCount * rowsPerLane, rows - first);
      for (let i = 0; i < count; i++) {
        const weight = weights ? weights[first + i] : 1;
        const root = (factors[i * factorCount] = Math.sqrt(weight));
        for (let t = 0; t < targets.length; t++)
          factors[i * factorCount + t + 1] = root * (targets[t][first + i] - offsets[t]);
        total += weight;
      }
      heap.scope(() => {
        const shape = { width, rows: count, rowsPerLane, factors, factorCount, lanes };
        const round = { ...shape, source: stage(first, count), isWeighted: weights !== undefined };
        job.parallel(task, round, Math.ceil(count / rowsPerLane));
      });
      job.progress((first + count) / rows);
    }
    for (const other of lanes.slice(1)) simd.addScaled(1, addressOf(other), addressOf(all), all.length);
  });

  for (let i = 0; i < width; i++) for (let j = 0; j < i; j++) all[j * stride + i] = all[i * stride + j];
  const below = (row: number) => all.slice((stride + row) * stride, (stride + row) * stride + width);
  return { width, total, sums: below(0), products: all, sides: targets.map((_, t) => below(t + 1)) };
}

/** Takes the weighted mean row out of the products, and returns it. Sides of centred targets need no change. */
export function centreMoments({ width, total, sums, products }: Moments): Float64Array {
  const stride = padded(width);
  const means = sums.map((value) => value / total);
  for (let i = 0; i < width; i++)
    for (let j = 0; j < width; j++) products[i * stride + j] -= sums[i] * means[j];
  return means;
}

/** The products as a matrix to factor, with the smallest pivot that its user can bear. */
export const defineProducts = (name: string, pivotFloor: number) =>
  defineMatrix(name, pivotFloor, (job, { width, products }: Pick<Moments, 'width' | 'products'>, tile) => {
    const stride = padded(tile.columns);
    for (let i = 0; i < tile.rows; i++) {
      const from = addressOf(products, (tile.firstRow + i) * padded(width) + tile.firstColumn);
      job.simd.copy(from, addressOf(tile.out, i * stride), stride);
    }
  });
