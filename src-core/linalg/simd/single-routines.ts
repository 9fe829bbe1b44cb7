import type { Address } from './routines';

/** The inner loops on float32 (see ../single.ts). Lengths are multiples of 4. */
export interface SingleSimd {
  /** Lists each packed row's non-zero differences from the centre, and their sum of squares. */
  singleEntries(
    packed: Address,
    rows: number,
    depth: number,
    centre: Address,
    starts: Address,
    entries: Address,
    norms: Address,
  ): void;
  /** Writes −2 × the listed rows as strips. */
  singleStrips(
    starts: Address,
    entries: Address,
    rows: Address,
    count: number,
    depth: number,
    strips: Address,
  ): void;
  /** out[i][j] = ‖row rows[i] − column j‖². `columns` is a multiple of 32, and the stride. */
  singleDistanceBlock(
    starts: Address,
    entries: Address,
    rowNorms: Address,
    rows: Address,
    rowCount: number,
    strips: Address,
    norms: Address,
    columns: number,
    depth: number,
    out: Address,
  ): void;
  /** x ← exp(factor × x), for exponents up to about 0; never below 2⁻⁶⁰. */
  singleExponential(block: Address, length: number, factor: number): void;
  /** out[j] −= Σₜ weights[t] × rows[t][first + j], where `out` is float64 and `rows` holds addresses, read eight at a time. */
  subtractSingleRows(
    rows: Address,
    weights: Address,
    count: number,
    first: number,
    length: number,
    out: Address,
  ): void;
  /** y ← x, rounded from float64. They may be the same address. */
  toSingle(x: Address, y: Address, length: number): void;
  gatherSingle(x: Address, indices: Address, y: Address, length: number): void;
  /** gradient −= step × (rowI − rowJ). Returns the position of the highest gradient + rise, to 12 bits. */
  singleStepAndSelect(
    gradient: Address,
    rowI: Address,
    rowJ: Address,
    step: number,
    rise: Address,
    length: number,
  ): number;
  /** Kᵢᵢ − Kⱼᵢ + Kⱼⱼ − Kᵢⱼ */
  singleCurvature(rowI: Address, rowJ: Address, i: number, j: number): number;
  /** As `selectPartner`, or −1 once no gᵢ − gⱼ is above `bar`. */
  singleSelectPartner(
    gradient: Address,
    fall: Address,
    rowI: Address,
    halfDiagonal: Address,
    i: number,
    floor: number,
    length: number,
    bar: number,
  ): number;
}
