import type { CountSimd } from './count-routines';
import type { SingleSimd } from './single-routines';
import type { VectorKernelSimd } from './vector-kernel-routines';

/** A byte offset in the shared memory: the `byteOffset` of an array from the heap. */
export type Address = number;

/**
 * The WebAssembly inner loops, all on float64. "Packed" rows are stored in panels of four, coordinate by
 * coordinate (see ../packed.ts). A `sign` of 0 overwrites `out`; otherwise out += sign × the result.
 */
export interface Simd extends CountSimd, SingleSimd, VectorKernelSimd {
  /** out[i][j] = aᵢ·bⱼ for packed a and b. Row counts are rounded up to 4. */
  dotBlock(
    a: Address,
    aRows: number,
    b: Address,
    bRows: number,
    depth: number,
    out: Address,
    stride: number,
    sign: number,
  ): void;
  /** The same for an unpacked a, whose element (i, k) lies at i × rowStep + k × depthStep. */
  stridedBlock(
    a: Address,
    rowStep: number,
    depthStep: number,
    aRows: number,
    b: Address,
    bRows: number,
    depth: number,
    out: Address,
    stride: number,
    sign: number,
  ): void;
  /** out[i][j] = ‖aᵢ − bⱼ‖², from differences, so that a large offset costs no digits. */
  distanceBlock(
    a: Address,
    aRows: number,
    b: Address,
    bRows: number,
    depth: number,
    out: Address,
    stride: number,
  ): void;
  /** The same from the `Departures` at `places` (see ../sparse.ts). `bRows` is a multiple of 16, and the stride. */
  sparseDistanceBlock(
    starts: Address,
    coordinates: Address,
    weights: Address,
    constants: Address,
    places: Address,
    aRows: number,
    b: Address,
    norms: Address,
    bRows: number,
    depth: number,
    out: Address,
  ): void;
  /** How many entries of the packed rows differ from the usual row's. */
  countDepartures(packed: Address, rows: number, depth: number, usual: Address): number;
  /** Fills in the `Departures` and each row's norm, and returns their magnitude. It writes one entry past the last. */
  findDepartures(
    packed: Address,
    rows: number,
    depth: number,
    usual: Address,
    starts: Address,
    coordinates: Address,
    weights: Address,
    constants: Address,
    norms: Address,
  ): number;
  /** out[j] = a·bⱼ for one row whose coordinates lie `step` apart. `bRows` is rounded up to 16. */
  dotRow(
    a: Address,
    step: number,
    b: Address,
    bRows: number,
    depth: number,
    out: Address,
    sign: number,
  ): void;
  distanceRow(a: Address, step: number, b: Address, bRows: number, depth: number, out: Address): void;
  /** X ← X L⁻ᵀ for packed X and a row-major lower triangle L. `scratch` holds 16 numbers. */
  solvePackedRows(lower: Address, size: number, packed: Address, rows: number, scratch: Address): void;
  /** ax += A x and az += Aᵀz for row-major A of even sizes, and again for the vectors `apart` numbers further on. */
  multiplyBothWays(
    a: Address,
    rows: number,
    columns: number,
    stride: number,
    x: Address,
    ax: Address,
    z: Address,
    az: Address,
    apart: number,
  ): void;
  /** x −= V Vᵀx for two vectors x and `count` orthonormal ones V, a multiple of 4. All lie end to end. */
  projectOut(basis: Address, count: number, x: Address, length: number): void;
  /** out −= A x for packed A, and again `apart` numbers further on. `rows` is a multiple of 8. */
  subtractProduct(
    packed: Address,
    rows: number,
    depth: number,
    x: Address,
    out: Address,
    apart: number,
  ): void;
  /** The same for Aᵀ. */
  subtractTransposed(
    packed: Address,
    rows: number,
    depth: number,
    x: Address,
    out: Address,
    apart: number,
  ): void;

  /** x ← exp(factor × x), for exponents up to 709; 0 below 2⁻¹⁰⁰⁰. The length is a multiple of 4. */
  exponential(block: Address, length: number, factor: number): void;
  /** x ← (factor × x + offset)^exponent. The length is a multiple of 4. */
  affinePower(block: Address, length: number, factor: number, offset: number, exponent: number): void;

  element(x: Address, index: number): number;
  dot(x: Address, y: Address, length: number): number;
  /** y += factor × x */
  addScaled(factor: number, x: Address, y: Address, length: number): void;
  /** y ← x ∘ y. The length is even. */
  multiply(x: Address, y: Address, length: number): void;
  /** y ← x. The length is a multiple of 4. */
  copy(x: Address, y: Address, length: number): void;
  /** y[i] = x[indices[i]], in order, so rising indices can compact a vector in place. */
  gather(x: Address, indices: Address, y: Address, length: number): void;
  /** Packs rows that lie `stride` apart, and whose coordinates lie `step` apart. */
  pack(source: Address, stride: number, rows: number, depth: number, packed: Address, step: number): void;
  /** Packed row i = packed source row indices[i]. */
  gatherPacked(source: Address, indices: Address, rows: number, depth: number, packed: Address): void;
  /** out[0..16) = Σ weights[t] × strip[indices[t]][0..16) */
  combineStrip(strip: Address, indices: Address, weights: Address, count: number, out: Address): void;

  /**
   * gradient −= step × (rowI − rowJ). Returns the variable that can rise with the highest gradient, or −1,
   * and writes that gradient and the lowest among those that can fall to `extremes`.
   */
  stepAndSelect(
    gradient: Address,
    rowI: Address,
    rowJ: Address,
    step: number,
    rise: Address,
    fall: Address,
    length: number,
    extremes: Address,
  ): number;
  /** The j that can fall with the largest (gᵢ − gⱼ)² / max(½Kᵢᵢ + ½Kⱼⱼ − Kᵢⱼ, floor) and gⱼ < gᵢ, or −1. */
  selectPartner(
    gradient: Address,
    fall: Address,
    rowI: Address,
    halfDiagonal: Address,
    i: number,
    floor: number,
    length: number,
  ): number;
}
