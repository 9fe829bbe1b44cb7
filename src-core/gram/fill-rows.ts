/** Computes a batch of kernel rows into scattered places, with the columns split over the threads. */
import type { Kernel } from '../kernels/bind';
import { evaluateBlock, measureBlock } from '../kernels/evaluate';
import { coordinateCount, type Points } from '../kernels/points';
import { addressOf, padded } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import { defineTask, type Job } from '../runtime/job';
import { taskCount, TRANSFORM_COST } from './gram';

interface Batch {
  kernel: Kernel;
  rows: Points;
  columns: Points;
  targets: Address[];
  /** Stops short of the transform, for a kernel of one term. */
  measuresOnly?: boolean;
}

/** Columns a block: they and the block stay in cache while every row of the batch passes over them. */
const BLOCK_COLUMNS = 128;

const fillColumns = defineTask('fill-rows', (job, batch: Batch & { span: number }, index) => {
  const { kernel, rows: a, columns: b, targets, span } = batch;
  const end = Math.min(b.count, (index + 1) * span);
  job.heap.scope(() => {
    const scratch = addressOf(job.heap.float64(padded(a.count) * BLOCK_COLUMNS));
    for (let firstColumn = index * span; firstColumn < end; firstColumn += BLOCK_COLUMNS) {
      const columns = padded(Math.min(BLOCK_COLUMNS, end - firstColumn));
      const block = { a, firstRow: 0, rows: a.count, b, firstColumn, columns };
      if (batch.measuresOnly && kernel.kind === 'term') measureBlock(job, kernel, block, scratch);
      else evaluateBlock(job, kernel, block, scratch);
      for (let r = 0; r < a.count; r++)
        job.simd.copy(scratch + 8 * r * columns, targets[r] + 8 * firstColumn, columns);
    }
  });
});

export function fillRows(job: Job, batch: Batch): void {
  const { rows, columns } = batch;
  const tasks = taskCount(job.threads, rows.count * columns.count * (coordinateCount(rows) + TRANSFORM_COST));
  const span = padded(columns.count / tasks);
  job.parallel(fillColumns, { ...batch, span }, Math.ceil(columns.count / span));
}
