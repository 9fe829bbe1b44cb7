import { Fault } from '../machine.js';

// ---- Kernels on vectors ----

export function dot(x, z) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * z[i];
  return sum;
}

/** From differences: norms minus a dot product would lose every digit on large values. */
export function squaredDistance(x, z) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += (x[i] - z[i]) * (x[i] - z[i]);
  return sum;
}

export const linearKernel = dot;

export const polyKernel = (x, z, { degree, gamma, c }) => (gamma * dot(x, z) + c) ** degree;

export const gaussianKernel = (x, z, { gamma }) => Math.exp(-gamma * squaredDistance(x, z));

export function laplacianKernel(x, z, { gamma }) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += Math.abs(x[i] - z[i]);
  return Math.exp(-gamma * sum);
}

export function maternKernel(x, z, { nu, length }) {
  const r = Math.min(Math.sqrt(2 * nu * squaredDistance(x, z)) / length, 1000);
  return (1 + (nu > 1 ? r : 0) + (nu > 2 ? (r * r) / 3 : 0)) * Math.exp(-r);
}

export const rqKernel = (x, z, { alpha, length }) =>
  Math.exp(-alpha * Math.log1p(squaredDistance(x, z) / (2 * alpha) / length / length));

/** Each value, wound round a unit circle. */
export const periodicEmbed = (row, { period }) =>
  Array.from(row, (value) => 2 * Math.PI * ((value % period) / period)).flatMap((angle) => [
    Math.cos(angle),
    Math.sin(angle),
  ]);

export const periodicKernel = (x, z, { length }) => Math.exp(-squaredDistance(x, z) / 2 / length / length);

const normOf = (row) => row.reduce((norm, value) => Math.hypot(norm, value), 0);

export function cosineEmbed(row) {
  const norm = normOf(row) || 1;
  return row.map((value) => value / norm);
}

export const cosineKernel = dot;

export function chi2Embed(row) {
  const place = row.findIndex((value) => value < 0);
  if (place < 0) return row;
  throw new Fault('The χ² kernel needs numbers that are 0 or more, and this one is negative.', place);
}

export function chi2Kernel(x, z, { gamma }) {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += (x[i] - z[i]) ** 2 / (x[i] + z[i] || 1);
  return Math.exp(-gamma * sum);
}

/** The unit vector, and √k(x, x). */
export function arccosEmbed(row, { order, layers }) {
  let size = normOf(row);
  for (let layer = 0; size > 0 && layer < layers; layer++)
    size = Math.sqrt(order === 2 ? 3 : 1) * size ** order;
  return { unit: cosineEmbed(row), size };
}

/** Cho and Saul's, through 1 − cos θ, which keeps the digits of a small angle. */
export function arccosKernel(x, z, { order, layers }) {
  let versine = squaredDistance(x.unit, z.unit) / 2;
  for (let layer = 0; layer < layers; layer++) {
    const half = Math.min(1, Math.max(0, versine / 2));
    const [angle, cos, sin] = [
      2 * Math.asin(Math.sqrt(half)),
      1 - 2 * half,
      2 * Math.sqrt(half * (1 - half)),
    ];
    if (order === 0) versine = angle / Math.PI;
    else if (order === 1) versine = 1 - (sin + (Math.PI - angle) * cos) / Math.PI;
    else versine = 1 - (3 * sin * cos + (Math.PI - angle) * (1 + 2 * cos * cos)) / (3 * Math.PI);
  }
  return x.size * z.size * (1 - versine);
}

export const sigmoidKernel = (x, z, { gamma, c }) => Math.tanh(gamma * dot(x, z) + c);
