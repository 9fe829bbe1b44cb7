import type { Address } from './routines';

/** Dot products of rows that are lists of (key, weight). `extents` are packed as in kernels/lists.ts. */
export interface CountSimd {
  /** Enters some rows in a zeroed table of 2ⁿ `slots`. `chains` needs 3 doubles for each entry, and 3 more. */
  indexCounts(
    extents: Address,
    lists: Address,
    first: number,
    rows: number,
    stride: number,
    table: Address,
    slots: number,
    chains: Address,
  ): void;
  /** out[i][j] += the product of indexed row i with row first + j. */
  addCountProducts(
    extents: Address,
    lists: Address,
    first: number,
    rows: number,
    table: Address,
    slots: number,
    chains: Address,
    out: Address,
  ): void;
}
