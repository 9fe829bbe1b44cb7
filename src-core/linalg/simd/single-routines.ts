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

  /** Writes the highest gradient that can rise and the lowest that can fall. `state` is a `DualState`'s. */
  findExtremes(state: Address, stride: number, extremes: Address): void;
  /**
   * Flags `count` more variables on each side, the worst violators first. Then turns the flags into a list of the
   * flagged variables, and returns its length. `scratch` holds 2 × count + 2 numbers.
   */
  chooseViolators(state: Address, stride: number, count: number, flags: Address, scratch: Address): number;
  /** Fills `work`, four lines of `length`, with (g − middle) / gap, ½Kᵢᵢ and two masks. Returns the largest Kᵢᵢ. */
  startSubproblem(
    work: Address,
    length: number,
    variables: Address,
    count: number,
    state: Address,
    stride: number,
    diagonal: Address,
    middle: number,
    gap: number,
  ): number;
  /**
   * Steps until the gap is at most `goal`. `rows` holds where the next short row goes, the steps left, and for each
   * position the addresses of its short and its whole row, or 0. Returns a position that needs a row, or −1.
   */
  stepSubproblem(
    work: Address,
    length: number,
    variables: Address,
    rows: Address,
    state: Address,
    stride: number,
    floor: number,
    gap: number,
    goal: number,
  ): number;
}
