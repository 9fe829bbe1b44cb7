import { INTERVALS, KERNEL } from '../data.js';
import { basisOf, storedPoints } from '../machine.js';
import { selfKernel } from './algebra.js';
import { dot } from './vectors.js';

// ---- Intervals ----

const around = (mean, radius) => [mean - radius, mean + radius];

export const conformalBounds = (mean) => around(mean, INTERVALS.radius);

/** A count's variance is its mean. */
export const countBounds = (mean) =>
  around(mean, INTERVALS.radius * Math.sqrt(mean)).map((bound) => Math.max(bound, 0));

/** The rows of L, where L Lᵀ = K + noise I. They are found at the first prediction. */
const CHOLESKY = [];

/** L⁻¹k, as far as L is known. */
function whiten(k) {
  const v = new Float64Array(CHOLESKY.length);
  CHOLESKY.forEach((row, i) => (v[i] = (k[i] - dot(row.before, v)) / row.diagonal));
  return v;
}

/** The variance is k(x, x) − kᵀ(K + noise I)⁻¹k + noise. */
export function posteriorBounds(mean, basis, point) {
  const { noise, deviations } = INTERVALS;
  while (CHOLESKY.length < basis.length) {
    const k = basisOf(storedPoints()[CHOLESKY.length]);
    const before = whiten(k);
    CHOLESKY.push({ before, diagonal: Math.sqrt(k[before.length] + noise - dot(before, before)) });
  }
  const v = whiten(basis);
  return around(mean, deviations * Math.sqrt(Math.max(selfKernel(KERNEL, point) - dot(v, v), 0) + noise));
}
