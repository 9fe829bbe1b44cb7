/**
 * Rows laid out for the SIMD products: panels of four rows, coordinate by coordinate, so that one load
 * fetches a coordinate of two rows. The row count is padded with zeros to a whole strip.
 */
import type { Heap } from './heap';
import type { Address } from './simd/routines';

/** Rows that the widest inner loop takes at once. */
export const STRIP = 16;

export const padded = (count: number): number => Math.ceil(count / STRIP) * STRIP;

export const addressOf = (array: Float64Array | Float32Array | Int32Array, index = 0): Address =>
  array.byteOffset + index * array.BYTES_PER_ELEMENT;

export interface Packed {
  rows: number;
  depth: number;
  values: Float64Array;
}

export function allocatePacked(heap: Heap, rows: number, depth: number): Packed {
  const values = heap.float64(padded(rows) * depth);
  values.fill(0, (rows & ~3) * depth);
  return { rows, depth, values };
}

/** Where a row starts; its coordinates lie 4 apart. */
export const rowOffset = (depth: number, row: number): number => (row & ~3) * depth + (row & 3);

export const rowAddress = ({ values, depth }: Packed, row: number): Address =>
  addressOf(values, rowOffset(depth, row));

/** Packs the matrix whose element (i, k) is source[i × rowStep + k × depthStep]. */
export function pack(
  heap: Heap,
  source: Float64Array,
  rows: number,
  depth: number,
  rowStep = depth,
  depthStep = 1,
): Packed {
  const packed = allocatePacked(heap, rows, depth);
  const { values } = packed;
  for (let i = 0; i < rows; i++) {
    const offset = rowOffset(depth, i);
    for (let k = 0; k < depth; k++) values[offset + 4 * k] = source[i * rowStep + k * depthStep];
  }
  return packed;
}
