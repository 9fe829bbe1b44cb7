/**
 * Rows in float32, for rough distances ‖a − b‖² = ‖δₐ‖² + ‖δ_b‖² − 2 δₐ·δ_b, where δ is the difference from a central
 * row. On the left a row is a list of its non-zero entries; on the right, 32 rows lie coordinate by coordinate.
 */
import type { Engine } from '../runtime/job';
import { addressOf, rowOffset, type Packed } from './packed';
import type { Address } from './simd/routines';

const SINGLE_STRIP = 32;
export const SINGLE_EPSILON = 2 ** -23;

export const singlePadded = (count: number): number => Math.ceil(count / SINGLE_STRIP) * SINGLE_STRIP;

export interface SingleRows {
  depth: number;
  /** Row i's entries run from starts[i] to starts[i + 1]. */
  starts: Int32Array;
  /** Two words an entry: its coordinate's byte offset in a strip, and δ. */
  entries: Int32Array;
  norms: Float32Array;
}

export interface SingleColumns {
  /** −2δ */
  strips: Float32Array;
  norms: Float32Array;
}

const SAMPLE_ROWS = 64;

/** Any row near the middle will do. */
function sampleMean({ rows, depth, values }: Packed): Float64Array {
  const mean = new Float64Array(depth);
  const count = Math.min(rows, SAMPLE_ROWS);
  for (let t = 0; t < count; t++) {
    const start = rowOffset(depth, Math.floor((t * rows) / count));
    for (let k = 0; k < depth; k++) mean[k] += values[start + 4 * k] / count;
  }
  return mean;
}

/** In the caller's heap scope. `usual` is the row that sparse rows mostly equal. */
export function singleRows({ heap, simd }: Engine, packed: Packed, usual?: Float64Array): SingleRows {
  const { rows, depth, values } = packed;
  const centre = usual ?? heap.copyFloat64(sampleMean(packed));
  const [starts, entries, norms] = [heap.int32(rows + 1), heap.int32(2 * rows * depth), heap.float32(rows)];
  simd.singleEntries(
    addressOf(values),
    rows,
    depth,
    addressOf(centre),
    addressOf(starts),
    addressOf(entries),
    addressOf(norms),
  );
  return { depth, starts, entries, norms };
}

/** These rows as columns, in the caller's heap scope. */
export function singleColumns({ heap, simd }: Engine, rows: SingleRows, indices: Int32Array): SingleColumns {
  const length = singlePadded(indices.length);
  const [listed, strips, norms] = [
    heap.int32(length),
    heap.float32(length * rows.depth),
    heap.float32(length),
  ];
  listed.fill(0, indices.length).set(indices);
  simd.singleStrips(
    addressOf(rows.starts),
    addressOf(rows.entries),
    addressOf(listed),
    length,
    rows.depth,
    addressOf(strips),
  );
  simd.gatherSingle(addressOf(rows.norms), addressOf(listed), addressOf(norms), length);
  return { strips, norms };
}

/** Some rows, listed in the heap, against `length` columns from `first`, in whole strips. */
export function singleDistances(
  { simd }: Engine,
  rows: SingleRows,
  listed: Int32Array,
  columns: SingleColumns,
) {
  const { depth } = rows;
  const [starts, entries, rowNorms, list, strips, norms] = [
    rows.starts,
    rows.entries,
    rows.norms,
    listed,
    columns.strips,
    columns.norms,
  ].map((array) => addressOf(array));
  const count = listed.length;
  return (first: number, length: number, out: Address): void =>
    simd.singleDistanceBlock(
      starts,
      entries,
      rowNorms,
      list,
      count,
      strips + 4 * first * depth,
      norms + 4 * first,
      length,
      depth,
      out,
    );
}
