/** xᵀA⁻¹x = ‖L⁻¹x‖² for many rows x, from a Cholesky factor: a tile of rows a task, by X ← X L⁻ᵀ. */
import { checkCancelled, defineTask, type Job } from '../runtime/job';
import { TILE, tileAddress, tileCount, tileRows, type CholeskyFactor } from './cholesky';
import { addressOf, padded, STRIP } from './packed';

interface Forms {
  factor: CholeskyFactor;
  count: number;
  /** The rows, column by column in the heap; null for the rows of the identity. */
  columns: Float64Array | null;
}

/** Heap that one task takes. */
export const inverseFormBytes = (size: number): number => 8 * TILE * TILE * (tileCount(size) + 2);

const formsOfTile = defineTask('inverse-forms', (job, { factor, count, columns }: Forms, index) => {
  const { heap, simd } = job;
  const [first, rows] = [index * TILE, Math.min(TILE, count - index * TILE)];
  const [tile, scratch] = [heap.float64(TILE * TILE), heap.float64(STRIP)];
  const forms = new Float64Array(rows);
  const solved: Float64Array[] = [];
  // The identity's rows are zero before the diagonal, and so are their solutions.
  const start = columns ? 0 : index;
  for (let j = start; j < tileCount(factor.size); j++) {
    checkCancelled(job);
    const width = tileRows(factor, j);
    const stride = padded(width);
    tile.fill(0);
    if (columns) {
      for (let k = 0; k < width; k++) {
        const source = (j * TILE + k) * count + first;
        for (let i = 0; i < rows; i++) tile[i * stride + k] = columns[source + i];
      }
    } else if (j === index) for (let i = 0; i < rows; i++) tile[i * stride + i] = 1;
    solved.forEach((earlier, k) => {
      const lower = tileAddress(factor, j, start + k);
      simd.dotBlock(addressOf(earlier), rows, lower, width, TILE, addressOf(tile), stride, -1);
    });
    const packed = heap.float64(TILE * stride);
    simd.pack(addressOf(tile), stride, padded(rows), stride, addressOf(packed), 1);
    simd.solvePackedRows(
      tileAddress(factor, j, j),
      stride,
      addressOf(packed),
      padded(rows),
      addressOf(scratch),
    );
    solved.push(packed);
    for (let i = 0; i < rows; i++) {
      const row = (i & ~3) * stride + (i & 3);
      for (let k = 0; k < width; k++) forms[i] += packed[row + 4 * k] * packed[row + 4 * k];
    }
  }
  return forms;
});

function gather(job: Job, input: Forms): Float64Array {
  const forms = new Float64Array(input.count);
  const tasks = tileCount(input.count);
  let done = 0;
  job.parallel(formsOfTile, input, tasks, (part, index) => {
    forms.set(part, index * TILE);
    const left = 1 - ++done / tasks;
    job.progress(1 - (input.columns ? left : left ** 3));
  });
  return forms;
}

/** For each row of a matrix that lies in the heap column by column. */
export const inverseForms = (job: Job, factor: CholeskyFactor, columns: Float64Array): Float64Array =>
  gather(job, { factor, count: columns.length / factor.size, columns });

/** The diagonal of A⁻¹, at the cost of the factorisation and without storing L⁻¹. */
export const inverseDiagonal = (job: Job, factor: CholeskyFactor): Float64Array =>
  gather(job, { factor, count: factor.size, columns: null });
