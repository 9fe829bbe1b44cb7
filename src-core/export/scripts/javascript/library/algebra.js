import { kernelValues } from '../machine.js';

// ---- Kernels made of kernels ----

const combineParts = (combine) => (node, point, others) =>
  node.parts
    .map((part) => kernelValues(part, point, others))
    .reduce((all, part) => all.map((value, i) => combine(value, part[i])));

export const sumNode = combineParts((a, b) => a + b);

export const productNode = combineParts((a, b) => a * b);

export const scaledNode = ({ of, factor }, point, others) =>
  kernelValues(of, point, others).map((value) => factor * value);

export const powerNode = ({ of, exponent }, point, others) =>
  kernelValues(of, point, others).map((value) => value ** exponent);

export const selfKernel = (node, point) => kernelValues(node, point, [point])[0];

export const inverseRoot = (square) => (square > 0 ? 1 / Math.sqrt(square) : 0);

/** k(x, z) / √(k(x, x) k(z, z)), or 0 for a row of no length. */
export function normalizeNode(node, point, others) {
  function scaleOf(each) {
    if (!each.known.has(node)) each.known.set(node, inverseRoot(selfKernel(node.of, each)));
    return each.known.get(node);
  }
  return kernelValues(node.of, point, others).map((value, i) => value * scaleOf(point) * scaleOf(others[i]));
}
