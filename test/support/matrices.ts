import { Matrix } from 'ml-matrix';
import { createGram } from '@core/gram/gram';
import { bindInputs, resolveDefaults } from '@core/kernels/bind';
import { parseKernel } from '@core/kernels/parse';
import { packPoints } from '@core/kernels/points';
import { createRandom } from '@core/runtime/random';

export function randomMatrix(rows, columns, seed = 1) {
  const random = createRandom(seed);
  return Matrix.zeros(rows, columns).apply(function (i, j) {
    this.set(i, j, random.normal());
  });
}

export const largestDifference = (a, b) =>
  a.length === b.length
    ? Array.from(a).reduce((most, x, i) => Math.max(most, Math.abs(x - b[i])), 0)
    : Infinity;

/** The Gram matrix of a kernel expression on the rows of x, in the caller's heap scope. */
export function gramOf(job, expression, x) {
  const encoded = { rows: x.rows, inputs: [{ width: x.columns, values: Float64Array.from(x.to1DArray()) }] };
  const kernel = resolveDefaults(bindInputs(parseKernel(expression), ['x']).kernel, encoded);
  return createGram(job, kernel, packPoints(job, kernel, encoded));
}

export const plainDot = (x, z) => x.reduce((total, value, k) => total + value * z[k], 0);
export const plainDistance = (x, z) => x.reduce((total, value, k) => total + (value - z[k]) ** 2, 0);
export const plainGaussian = (gamma) => (x, z) => Math.exp(-gamma * plainDistance(x, z));

export function plainGram(kernel, a, b = a) {
  const columns = b.to2DArray();
  return new Matrix(a.to2DArray().map((x) => columns.map((z) => kernel(x, z))));
}
