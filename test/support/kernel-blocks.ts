import { evaluateBlock } from '@core/kernels/evaluate';
import { addressOf, padded } from '@core/linalg/packed';

/** Part of a Gram matrix, as plain rows. */
export function blockOf(job, { kernel, points }, part = {}) {
  const block = {
    a: points,
    firstRow: 0,
    rows: points.count,
    b: points,
    firstColumn: 0,
    columns: points.count,
    ...part,
  };
  const stride = padded(block.columns);
  return job.heap.scope(() => {
    const out = job.heap.float64(padded(block.rows) * stride);
    evaluateBlock(job, kernel, block, addressOf(out));
    return Array.from({ length: block.rows }, (_, i) => [
      ...out.subarray(i * stride, i * stride + block.columns),
    ]);
  });
}
