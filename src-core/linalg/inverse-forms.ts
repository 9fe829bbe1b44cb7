/** xᵀA⁻¹x = ‖L⁻¹x‖² for many rows x, from a Cholesky factor: a tile of rows a task, by X ← X L⁻ᵀ. */
import { checkCancelled, defineTask, type Job } from '../runtime/job';
import { TILE, tileAddress, tileCount, tileRows, type CholeskyFactor, type Tile } from './cholesky';
import { addressOf, padded, rowOffset, STRIP, type Packed } from './packed';

interface Forms {
  factor: CholeskyFactor;
  count: number;
  /** The rows, column by column in the heap; null for the rows of the identity. */
  columns: Float64Array | null;
}

/** Heap that one task takes. */
export const inverseFormBytes = (size: number): number => 8 * TILE * TILE * (tileCount(size) + 2);

/** Some rows of X L⁻ᵀ: a packed block for each tile of columns, but none for those known to be zero. */
export interface SolvedRows {
  rows: number;
  blocks: (Packed | null)[];
}

/** Tile `index` of the `count` rows of X, which is the identity unless `fill` writes it. In the caller's heap scope. */
export function solveRows(
  job: Job,
  factor: CholeskyFactor,
  index: number,
  count: number,
  fill?: (tile: Tile) => void,
): SolvedRows {
  const { heap, simd } = job;
  const [firstRow, rows] = [index * TILE, Math.min(TILE, count - index * TILE)];
  const [out, scratch] = [heap.float64(TILE * TILE), heap.float64(STRIP)];
  // The identity's rows are zero before the diagonal, and so are their solutions.
  const blocks = new Array<Packed | null>(fill ? 0 : index).fill(null);
  for (let j = blocks.length; j < tileCount(factor.size); j++) {
    checkCancelled(job);
    const columns = tileRows(factor, j);
    const depth = padded(columns);
    out.fill(0);
    if (fill) fill({ firstRow, rows, firstColumn: j * TILE, columns, out });
    else if (j === index) for (let i = 0; i < rows; i++) out[i * depth + i] = 1;
    blocks.forEach((earlier, k) => {
      const lower = tileAddress(factor, j, k);
      if (earlier)
        simd.dotBlock(addressOf(earlier.values), rows, lower, columns, TILE, addressOf(out), depth, -1);
    });
    const values = heap.float64(TILE * depth);
    simd.pack(addressOf(out), depth, padded(rows), depth, addressOf(values), 1);
    simd.solvePackedRows(
      tileAddress(factor, j, j),
      depth,
      addressOf(values),
      padded(rows),
      addressOf(scratch),
    );
    // The padding was divided by zero.
    for (let i = 0; i < padded(rows); i += 4) values.fill(0, i * depth + 4 * columns, (i + 4) * depth);
    blocks.push({ rows, depth, values });
  }
  return { rows, blocks };
}

export function squaredNorms({ rows, blocks }: SolvedRows): Float64Array {
  const norms = new Float64Array(rows);
  for (const block of blocks) {
    if (!block) continue;
    const { depth, values } = block;
    for (let i = 0; i < rows; i++) {
      const row = rowOffset(depth, i);
      for (let k = 0; k < depth; k++) norms[i] += values[row + 4 * k] * values[row + 4 * k];
    }
  }
  return norms;
}

/** out += sign × xᵢᵀA⁻¹zⱼ, row-major and `padded(right.rows)` apart. */
export function addRowProducts(
  { simd }: Job,
  left: SolvedRows,
  right: SolvedRows,
  out: Float64Array,
  sign: 1 | -1,
): void {
  left.blocks.forEach((a, k) => {
    const b = right.blocks[k];
    if (!a || !b) return;
    const [from, to] = [addressOf(a.values), addressOf(b.values)];
    simd.dotBlock(from, a.rows, to, b.rows, a.depth, addressOf(out), padded(b.rows), sign);
  });
}

const formsOfTile = defineTask('inverse-forms', (job, { factor, count, columns: source }: Forms, index) => {
  if (!source) return squaredNorms(solveRows(job, factor, index, count));
  const fill = ({ firstRow, rows, firstColumn, columns, out }: Tile) => {
    const stride = padded(columns);
    for (let k = 0; k < columns; k++) {
      const start = (firstColumn + k) * count + firstRow;
      for (let i = 0; i < rows; i++) out[i * stride + k] = source[start + i];
    }
  };
  return squaredNorms(solveRows(job, factor, index, count, fill));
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
