/**
 * Block Lanczos: an orthonormal basis V of the span of B, M B, M²B, …, in which a symmetric M is the band H = VᵀM V.
 * The span is the same for every αM + βI, so one basis solves them all, each by a small banded system.
 */
import { checkCancelled, type Job } from '../../runtime/job';
import { addressOf, padded } from '../packed';
import { addScaled, allocateVectors, innerProduct, norm, type Vectors } from '../paired';
import { TOLERANCE } from './system';

/** Replaces each vector x by M x. */
export type Operator = (vectors: Vectors) => void;

/** Basis vectors are allocated this many at a time. */
const SHELF = 64;
/** A vector that shrinks to this share of its length lay in the span already. */
const NEGLIGIBLE = 1e-15;

export class Lanczos {
  /** How many basis vectors M has been applied to: the order of H. */
  order = 0;
  private readonly basis: Vectors = [];
  private shelf: Vectors = [];
  /** H[j + d][j] is band[j × (width + 1) + d]. */
  private readonly band: number[] = [];
  private readonly width: number;
  /** The right sides' coordinates, and their lengths. */
  private readonly starts: number[][];
  private readonly lengths: number[];
  private readonly work: Vectors;
  private readonly lower: Float64Array;

  /** Allocates in the caller's heap scope, as each step does. */
  constructor(
    private readonly job: Job,
    private readonly operator: Operator,
    private readonly size: number,
    rightSides: Float64Array[],
  ) {
    this.width = rightSides.length;
    this.lower = new Float64Array((size + 1) * (this.width + 1));
    this.work = allocateVectors(job, size, this.width);
    rightSides.forEach((side, t) => this.work[t].set(side));
    this.lengths = this.work.map((vector) => norm(job, vector));
    this.starts = this.absorb(this.work, 0);
  }

  /** False once the span is closed under M, or the next step's vectors would not fit in these bytes. */
  canStep(bytes: number): boolean {
    const { length } = this.basis;
    return this.order < length && 8 * padded(this.size) * (length + 2 * this.width + SHELF) <= bytes;
  }

  step(): void {
    const { basis, order, width } = this;
    const block = this.work.slice(0, basis.length - order);
    block.forEach((vector, t) => vector.set(basis[order + t]));
    this.operator(block);
    const first = Math.max(0, order - width);
    this.absorb(block, first).forEach((coordinates, t) => {
      for (let d = 0; d <= width; d++) this.band.push(coordinates[order + t + d - first] ?? 0);
    });
    this.order += block.length;
  }

  /** For each right side b, the coordinates of x with (αM + βI) x = b. Null until all are within the tolerance. */
  solve(alpha: number, beta: number): Float64Array[] | null {
    const { band, lower, order, width } = this;
    // L[i][j] is lower[(i + 1) × width + j], for j from i − width to i.
    for (let i = 0; i < order; i++) {
      const [first, row] = [Math.max(0, i - width), (i + 1) * width];
      for (let j = first; j <= i; j++) {
        let rest = alpha * band[j * width + i];
        for (let k = first; k < j; k++) rest -= lower[row + k] * lower[(j + 1) * width + k];
        lower[row + j] = j < i ? rest / lower[(j + 1) * width + j] : Math.sqrt(rest + beta);
      }
    }
    const solutions: Float64Array[] = [];
    for (const [t, start] of this.starts.entries()) {
      const y = this.substitute(start);
      const beyond = Math.hypot(...this.times(y, order));
      if (!(Math.abs(alpha) * beyond <= TOLERANCE * this.lengths[t])) return null;
      solutions.push(y);
    }
    return solutions;
  }

  /** The coordinates of M V y, from `first` on. */
  times(y: Float64Array, first = 0): Float64Array {
    const { band, order, width } = this;
    const product = new Float64Array(this.basis.length - first);
    for (let i = first; i < this.basis.length; i++) {
      for (let j = Math.max(0, i - width); j < Math.min(order, i + width + 1); j++)
        product[i - first] += y[j] * (j < i ? band[j * width + i] : band[i * width + j]);
    }
    return product;
  }

  /** V y */
  combine(y: Float64Array): Float64Array {
    checkCancelled(this.job);
    const total = this.work[0].fill(0);
    y.forEach((weight, j) => addScaled(this.job, weight, this.basis[j], total));
    return total.slice(0, this.size);
  }

  private substitute(start: number[]): Float64Array {
    const { lower, order, width } = this;
    const y = new Float64Array(order);
    y.set(start);
    for (let i = 0; i < order; i++) {
      const row = (i + 1) * width;
      for (let k = Math.max(0, i - width); k < i; k++) y[i] -= lower[row + k] * y[k];
      y[i] /= lower[row + i];
    }
    for (let i = order - 1; i >= 0; i--) {
      const row = (i + 1) * width;
      y[i] /= lower[row + i];
      for (let k = Math.max(0, i - width); k < i; k++) y[k] -= lower[row + k] * y[i];
    }
    return y;
  }

  /** Takes out of x its parts along the basis vectors from `first` on, and returns them. */
  private removeParts(x: Float64Array, first: number): number[] {
    return this.basis.slice(first).map((vector) => {
      const part = innerProduct(this.job, vector, x);
      addScaled(this.job, -part, vector, x);
      return part;
    });
  }

  /** Adds what is new in each vector to the basis. Returns their coordinates from `first` on; earlier ones are 0. */
  private absorb(block: Vectors, first: number): number[][] {
    const { job, basis } = this;
    const known = basis.length;
    const whole = block.map((x) => norm(job, x));
    const coordinates = block.map((x) => this.removeParts(x, first));
    const fresh = block.map((x) => norm(job, x));
    // Rounding brings the earlier directions back. A shelf's unused vectors are zero.
    for (let start = 0; start < known; start += SHELF) {
      checkCancelled(job);
      const count = Math.min(SHELF, known - start);
      for (let t = 0; t < block.length; t += 2)
        job.simd.projectOut(addressOf(basis[start]), count, addressOf(block[t]), block[t].length);
    }
    block.forEach((x, t) => {
      checkCancelled(job);
      coordinates[t].push(...this.removeParts(x, known));
      // What is left after much has cancelled is no longer orthogonal to working precision.
      if (norm(job, x) < fresh[t] / Math.SQRT2) this.removeParts(x, 0);
      const length = norm(job, x);
      if (!(length > NEGLIGIBLE * whole[t]) || basis.length === this.size) return;
      if (basis.length % SHELF === 0) this.shelf = allocateVectors(job, this.size, SHELF);
      const vector = this.shelf[basis.length % SHELF];
      addScaled(job, 1 / length, x, vector);
      basis.push(vector);
      coordinates[t].push(length);
    });
    return coordinates;
  }
}
