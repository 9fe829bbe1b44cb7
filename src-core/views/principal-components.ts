/**
 * The two leading principal components, by Rayleigh–Ritz on a block Krylov space of the covariance C.
 * C is never formed, so the cost is a fixed number of passes over the rows however wide they are.
 */
import { EigenvalueDecomposition } from 'ml-matrix';
import { createRandom } from '../runtime/random';
import { withFixedSign } from '../solvers/eigen/vectors';

const COMPONENTS = 2;
/** With no more features than this, the space is the whole one and the answer is exact. */
const BASIS_SIZE = 24;
/** A part this small of a length or a variance is rounding error. */
const NEGLIGIBLE = 1e-10;
/** Loadings this close count as equal, as those of two standardised features are. */
const TIE = 1e-3;

export interface Component {
  /** A unit vector whose largest loading is positive. */
  direction: Float64Array;
  /** Of the total variance. */
  share: number;
}

/** Σ vector[j] · values[offset + j]. */
export function dotAt(vector: Float64Array, values: Float64Array, offset = 0): number {
  let sum = 0;
  for (let j = 0; j < vector.length; j++) sum += vector[j] * values[offset + j];
  return sum;
}

function addMultiple(sum: Float64Array, factor: number, values: Float64Array, offset = 0): void {
  for (let j = 0; j < sum.length; j++) sum[j] += factor * values[offset + j];
}

/** Subtracts the mean row in place and returns it. Offsets from the first row keep constants exactly 0. */
function centre(values: Float64Array, width: number): Float64Array {
  const first = values.slice(0, width);
  const shift = new Float64Array(width);
  for (let start = 0; start < values.length; start += width) {
    for (let j = 0; j < width; j++) shift[j] += values[start + j] -= first[j];
  }
  const meanShift = shift.map((sum) => (sum * width) / values.length);
  for (let start = 0; start < values.length; start += width) {
    for (let j = 0; j < width; j++) values[start + j] -= meanShift[j];
  }
  return first.map((value, j) => value + meanShift[j]);
}

/** Xᵀ X v / total. */
function covarianceTimes(values: Float64Array, total: number, vector: Float64Array): Float64Array {
  const image = new Float64Array(vector.length);
  for (let start = 0; start < values.length; start += vector.length) {
    addMultiple(image, dotAt(vector, values, start) / total, values, start);
  }
  return image;
}

/** The unit part of `vector` that is orthogonal to the basis, or undefined if there is none. */
function orthonormalPart(vector: Float64Array, basis: Float64Array[]): Float64Array | undefined {
  const part = vector.slice();
  // The second pass removes what rounding left behind in the first.
  for (const unit of [...basis, ...basis]) addMultiple(part, -dotAt(unit, part), unit);
  const length = Math.sqrt(dotAt(part, part));
  return length > NEGLIGIBLE * Math.sqrt(dotAt(vector, vector)) ? part.map((x) => x / length) : undefined;
}

/** Overwrites `values` (row-major). Gives fewer than two components if the rows lie on a line or a point. */
export function principalComponents(
  values: Float64Array,
  width: number,
): { mean: Float64Array; components: Component[] } {
  const mean = centre(values, width);
  const total = dotAt(values, values);
  if (!(total > 0 && total < Infinity)) return { mean, components: [] };

  const random = createRandom(0);
  const basis: Float64Array[] = [];
  const images: Float64Array[] = [];
  while (basis.length < Math.min(BASIS_SIZE, width)) {
    const next =
      (basis.length >= COMPONENTS && orthonormalPart(images[basis.length - COMPONENTS], basis)) ||
      orthonormalPart(
        mean.map(() => random.normal()),
        basis,
      );
    if (!next) continue;
    basis.push(next);
    images.push(covarianceTimes(values, total, next));
  }

  const projected = basis.map((_, i) =>
    basis.map((_, j) => dotAt(basis[Math.min(i, j)], images[Math.max(i, j)])),
  );
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(projected, {
    assumeSymmetric: true,
  });
  const components = realEigenvalues
    .map((share, index) => ({ share, index }))
    .filter(({ share }) => share > NEGLIGIBLE)
    .sort((a, b) => b.share - a.share)
    .slice(0, COMPONENTS)
    .map(({ share, index }) => {
      const direction = new Float64Array(width);
      basis.forEach((unit, i) => addMultiple(direction, eigenvectorMatrix.get(i, index), unit));
      return { direction: withFixedSign(direction, TIE), share };
    });
  return { mean, components };
}
