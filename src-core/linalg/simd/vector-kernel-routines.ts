import type { Address } from './routines';

/** `rows` packed rows of a, from `first`, against `columns` of b, a multiple of 16 and the stride of `out`. */
type BlockArguments = [
  a: Address,
  first: number,
  rows: number,
  b: Address,
  columns: number,
  depth: number,
  out: Address,
];

/** The inner loops of the kernels on vectors. Lengths are multiples of 4. */
export interface VectorKernelSimd {
  /** Σ |aₖ − bₖ| */
  manhattanBlock(...block: BlockArguments): void;
  /** Σ (aₖ − bₖ)² / (aₖ + bₖ), for entries that are 0 or more. */
  chiSquaredBlock(...block: BlockArguments): void;
  /** The arc-cosine kernel, for rows that are a unit vector followed by √k(x, x). */
  arcCosineBlock(...block: [...BlockArguments, order: number, layers: number]): void;
  /** block[i][j] ← block[i][j] × rowFactors[i] × columnFactors[j] */
  scaleBlock(
    block: Address,
    rowFactors: Address,
    rows: number,
    columnFactors: Address,
    columns: number,
  ): void;
  /** x ← (1 + linear × r + quadratic × r²) exp(−r), with r = factor × √x. */
  matern(block: Address, length: number, factor: number, linear: number, quadratic: number): void;
  /** x ← tanh(factor × x + offset) */
  hyperbolicTangent(block: Address, length: number, factor: number, offset: number): void;
  /** x ← ln(1 + factor × x), for x that is 0 or more. */
  logOnePlus(block: Address, length: number, factor: number): void;
}
