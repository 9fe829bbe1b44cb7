/**
 * The distances (or dot products) between one fold's rows, kept so that every width reuses them. A row is computed
 * when a fit first needs it. Two threads may both compute one, and then write the same numbers.
 */
import { familyOf } from '../kernels/catalog';
import { selectPoints } from '../kernels/points';
import type { Heap } from '../linalg/heap';
import { addressOf, padded } from '../linalg/packed';
import type { Address } from '../linalg/simd/routines';
import type { Job } from '../runtime/job';
import { fillRows } from './fill-rows';
import type { Gram } from './gram';

export interface SharedMeasures {
  values: Float64Array;
  /** 1 for each row that has been written. */
  ready: Int32Array;
}

export const measuresBytes = (rows: number): number => 8 * rows * padded(rows);

export const allocateMeasures = (heap: Heap, rows: number): SharedMeasures => ({
  values: heap.float64(measuresBytes(rows) / 8),
  ready: heap.int32(rows).fill(0),
});

/** Writes whole kernel rows from the shared measures. False if this Gram matrix has none. */
export function readSharedRows(
  job: Job,
  { kernel, points, shared }: Gram,
  rows: number[],
  targets: Address[],
): boolean {
  if (!shared || kernel.kind !== 'term') return false;
  const { measures, places } = shared;
  const addressOfRow = (row: number) => addressOf(measures.values, row * padded(shared.points.count));
  const wanted = places ? rows.map((row) => places[row]) : rows;
  const absent = wanted.filter((row) => Atomics.load(measures.ready, row) === 0);
  if (absent.length > 0) {
    job.heap.scope(() => {
      const batch = { rows: selectPoints(job, shared.points, absent), columns: shared.points };
      fillRows(job, { ...batch, kernel, targets: absent.map(addressOfRow), measuresOnly: true });
    });
    for (const row of absent) Atomics.store(measures.ready, row, 1);
  }
  const length = padded(points.count);
  wanted.forEach((row, index) => {
    if (places) job.simd.gather(addressOfRow(row), addressOf(places), targets[index], length);
    else job.simd.copy(addressOfRow(row), targets[index], length);
    familyOf(kernel).transform(job.simd, targets[index], length, kernel.parameters);
  });
  return true;
}
