/** The features of a whole kernel. A sum of maps sets theirs side by side, and a multiple c scales them by √c. */
import { rowOffset } from '../../linalg/packed';
import { sum } from '../../linalg/vectors';
import type { Kernel } from '../bind';
import { familyOf } from '../catalog';
import type { KernelNode, KernelTerm } from '../expression';
import type { Points } from '../points';
import { isFeatureMap, type FeatureMap } from './feature-map';

interface MapPart<Term> {
  term: Term;
  map: FeatureMap;
  scale: number;
}

/** Null unless the kernel is made of maps by sums and multiples alone. */
export function mapParts<Term extends KernelTerm>(node: KernelNode<Term>, scale = 1): MapPart<Term>[] | null {
  if (node.kind === 'scaled') return mapParts(node.of, scale * Math.sqrt(node.factor));
  if (node.kind === 'sum') {
    const parts = node.parts.map((part) => mapParts(part, scale));
    return parts.includes(null) ? null : parts.flatMap((part) => part ?? []);
  }
  if (node.kind !== 'term') return null;
  const map = familyOf(node);
  return isFeatureMap(map) ? [{ term: node, map, scale }] : null;
}

/** The length of Φ on these points; null if the kernel has no explicit features. */
export function featureCount(kernel: Kernel, { inputs }: Points): number | null {
  const parts = mapParts(kernel);
  return parts && sum(parts.map(({ term }) => inputs[term.view].depth));
}

/** Φ of every point, row-major, for a kernel that has a `featureCount`. */
export function featureMatrix(kernel: Kernel, points: Points): { width: number; values: Float64Array } {
  const width = featureCount(kernel, points) ?? 0;
  const values = new Float64Array(points.count * width);
  let first = 0;
  for (const { term, scale } of mapParts(kernel) ?? []) {
    const { depth, values: packed } = points.inputs[term.view];
    for (let i = 0; i < points.count; i++) {
      const offset = rowOffset(depth, i);
      for (let j = 0; j < depth; j++) values[i * width + first + j] = scale * packed[offset + 4 * j];
    }
    first += depth;
  }
  return { width, values };
}
