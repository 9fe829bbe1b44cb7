/** A symmetric matrix held as its lower tiles, in the places of a Cholesky factor's, so that one can replace it. */
import { checkCancelled, defineTask, type Job } from '../../runtime/job';
import { choleskyBytes, TILE, tileAddress, tileCount, tileOffset, tileRows, type Tile } from '../cholesky';
import { addressOf, padded } from '../packed';
import { addScaled, allocateVectors, type Vectors } from '../paired';
import { defineMatrix, type MatrixKind } from '../shifted';

/** Every tile is row-major, and those on the diagonal are whole. */
export interface Stored {
  size: number;
  tiles: Float64Array;
}

export type Store<Source> = (job: Job, source: Source, size: number) => Stored;

/** Declares the function that computes a kind of matrix, on all threads and in the caller's heap scope. */
export function defineStore<Source>(name: string, { fillTile }: MatrixKind<Source>): Store<Source> {
  const task = defineTask(name, (job, { source, matrix }: { source: Source; matrix: Stored }, index) => {
    const i = tileCount(matrix.size) - 1 - index;
    for (let j = 0; j <= i; j++) {
      checkCancelled(job);
      const [rows, columns] = [tileRows(matrix, i), tileRows(matrix, j)];
      const out = matrix.tiles.subarray(tileOffset(i, j), tileOffset(i, j + 1));
      out.fill(0, rows * padded(columns), padded(rows) * padded(columns));
      fillTile(job, source, { firstRow: i * TILE, rows, firstColumn: j * TILE, columns, out });
    }
  });
  return (job, source, size) => {
    const matrix = { size, tiles: job.heap.float64(choleskyBytes(size) / 8) };
    const count = tileCount(size);
    let done = 0;
    job.parallel(task, { source, matrix }, count, () => job.progress(1 - (1 - ++done / count) ** 2));
    return matrix;
  };
}

/** out[t × step] = A[first + t][column], for `count` rows of one tile. */
export function readColumn(
  matrix: Stored,
  column: number,
  first: number,
  count: number,
  out: Float64Array,
  step: number,
): void {
  const [i, j] = [Math.floor(first / TILE), Math.floor(column / TILE)];
  const stride = padded(tileRows(matrix, Math.min(i, j)));
  const [down, across] = i > j ? [stride, 1] : [1, stride];
  const start = tileOffset(Math.max(i, j), Math.min(i, j)) + (first % TILE) * down + (column % TILE) * across;
  const { tiles } = matrix;
  for (let t = 0; t < count; t++) out[t * step] = tiles[start + t * down];
}

function copyTile(_: Job, matrix: Stored, { firstRow, rows, firstColumn, columns, out }: Tile): void {
  const stride = padded(columns);
  if (firstRow >= firstColumn) {
    const start = tileOffset(firstRow / TILE, firstColumn / TILE);
    return out.set(matrix.tiles.subarray(start, start + rows * stride));
  }
  for (let j = 0; j < columns; j++)
    readColumn(matrix, firstColumn + j, firstRow, rows, out.subarray(j), stride);
}

/** For penalties that are known to be large enough. */
export const storedTiles = defineMatrix('stored-matrix', 0, copyTile);

/** Multiply-adds, about 0.3 ms, below which a share of a product is not worth another thread. */
const WORK_PER_SHARE = 3e6;
/** Products wait on memory, which more threads than this do not make faster. */
const MOST_SHARES = 4;
/** How much longer a multiply-add takes here than in a Cholesky factorisation. */
export const STREAMING_COST = 1.4;
/** Fetching an entry from memory, in the same unit. */
export const FETCH_COST = 3;

const productWork = (size: number, count: number) => size ** 2 * (count + (count % 2));
const shareCount = (job: Job, size: number, count: number) =>
  Math.max(1, Math.min(job.threads, MOST_SHARES, Math.floor(productWork(size, count) / WORK_PER_SHARE)));

/** The time of `multiply`, in the unit of `choleskyCost`. */
export const productCost = (job: Job, size: number, count: number): number =>
  (STREAMING_COST * productWork(size, count) + (FETCH_COST * size ** 2) / 2) / shareCount(job, size, count);

interface Product {
  matrix: Stored;
  x: Vectors;
  /** Each share adds its tiles' part to vectors of its own. */
  shares: Vectors[];
}

const multiplyShare = defineTask('stored-product', (job, { matrix, x, shares }: Product, share) => {
  const y = shares[share];
  // A diagonal tile is its own transpose, so its second product is thrown away.
  const [unused] = allocateVectors(job, matrix.size, 2);
  for (let i = 0, tile = 0; i < tileCount(matrix.size); i++) {
    checkCancelled(job);
    for (let j = 0; j <= i; j++) {
      if (tile++ % shares.length !== share) continue;
      const columns = padded(tileRows(matrix, j));
      for (let t = 0; t < x.length; t += 2) {
        job.simd.multiplyBothWays(
          tileAddress(matrix, i, j),
          tileRows(matrix, i),
          columns,
          columns,
          addressOf(x[t], j * TILE),
          addressOf(y[t], i * TILE),
          addressOf(x[t], i * TILE),
          addressOf(j < i ? y[t] : unused, j * TILE),
          unused.length,
        );
      }
    }
  }
});

/** y ← A x, for each x. */
export function multiply(job: Job, matrix: Stored, x: Vectors, y: Vectors): void {
  job.heap.scope(() => {
    const shares = Array.from({ length: shareCount(job, matrix.size, x.length) }, () =>
      allocateVectors(job, matrix.size, x.length),
    );
    job.parallel(multiplyShare, { matrix, x, shares }, shares.length);
    x.forEach((_, t) => {
      y[t].fill(0);
      for (const share of shares) addScaled(job, 1, share[t], y[t]);
      y[t].fill(0, matrix.size);
    });
  });
}
