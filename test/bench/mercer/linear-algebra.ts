/** A script, and its own worker: the core's product and Cholesky on the app's thread pool, timed when warm. */
import { isMainThread } from 'node:worker_threads';
import { cholesky, defineCholesky, TILE, tileAddress } from '@core/linalg/cholesky';
import { addressOf, padded } from '@core/linalg/packed';
import { defineTask } from '@core/runtime/job';
import { joinTeam } from '../../../src-main/compute/join-team';
import { Pool } from '../../../src-main/compute/pool';

/** Positive definite; peers/linear_algebra.py makes the same. */
function matrixOf(job, size) {
  const values = job.heap.float64(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) values[i * size + j] = 1 / (1 + Math.abs(i - j));
  }
  return { values, size };
}

function timedWhenWarm(job, work) {
  job.heap.scope(work);
  const started = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - started) / 1000 };
}

const packedTile = ({ packed, size }, i, k) => addressOf(packed, (i * size + k * TILE) * TILE);

const packTiles = defineTask('bench-pack', (job, product, i) => {
  const { values, size } = product;
  for (let k = 0; k < size / TILE; k++) {
    const tile = addressOf(values, (i * size + k) * TILE);
    job.simd.pack(tile, size, TILE, TILE, packedTile(product, i, k), 1);
  }
});

const multiplyTiles = defineTask('bench-multiply', (job, product, i) => {
  const { out, size } = product;
  for (let j = 0; j < size / TILE; j++) {
    const target = addressOf(out, (i * size + j) * TILE);
    for (let k = 0; k < size / TILE; k++) {
      const [a, b] = [packedTile(product, i, k), packedTile(product, j, k)];
      job.simd.dotBlock(a, TILE, b, TILE, TILE, target, size, k === 0 ? 0 : 1);
    }
  }
});

const storedMatrix = defineCholesky('bench-stored', (_job, { values, size }, tile) => {
  for (let i = 0; i < tile.rows; i++) {
    const start = (tile.firstRow + i) * size + tile.firstColumn;
    tile.out.set(values.subarray(start, start + tile.columns), i * padded(tile.columns));
  }
});

/** Sizes are whole tiles. */
const jobs = {
  /** A Aᵀ in full, packing included. The answer is its row sums. */
  product(job, size) {
    const [packed, out] = [job.heap.float64(size * size), job.heap.float64(size * size)];
    const product = { ...matrixOf(job, size), packed, out };
    const { seconds } = timedWhenWarm(job, () => {
      job.parallel(packTiles, product, size / TILE);
      job.parallel(multiplyTiles, product, size / TILE);
    });
    const rowSum = (_, i) => out.subarray(i * size, (i + 1) * size).reduce((sum, value) => sum + value);
    return { seconds, answer: Array.from({ length: size }, rowSum) };
  },

  /** The answer is the factor's diagonal. */
  cholesky(job, size) {
    const matrix = matrixOf(job, size);
    const { seconds, result } = timedWhenWarm(job, () =>
      cholesky(job, storedMatrix, matrix, new Float64Array(size), 0),
    );
    function pivot(_, i) {
      const tile = Math.floor(i / TILE);
      const start = (tileAddress(result, tile, tile) - addressOf(result.tiles)) / 8;
      return result.tiles[start + (i % TILE) * (TILE + 1)];
    }
    return { seconds, answer: Array.from({ length: size }, pivot) };
  },
};

async function main() {
  const { name, size, threads } = JSON.parse(process.argv[2]);
  const pool = new Pool({ workerFile: process.argv[1], threads });
  pool.expectHeavyWork();
  console.log(JSON.stringify(await pool.run(name, size)));
  await pool.close();
}

if (isMainThread) void main();
else joinTeam(jobs);
