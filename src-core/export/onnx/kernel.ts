/** The kernel between N new rows and M stored ones, as [N, M]. */
import type { Kernel } from '../../kernels/bind';
import { familyOf } from '../../kernels/catalog';
import type { Graph } from './graph';
import { dotProducts, squaredDistances, type Sides } from './measures';

/** From a family's measure to its values. ONNX Runtime has no float64 Cos, Acos, Asin or Atan. */
type Transform = (graph: Graph, measure: string, parameters: Record<string, number>) => string;

export const TRANSFORMS: Record<string, Transform> = {
  linear: (_, dots) => dots,
  poly: (graph, dots, { degree, gamma, c }) => graph.power(graph.plus(graph.times(dots, gamma), c), degree),
  gaussian: (graph, distances, { gamma }) => graph.apply('Exp', [graph.times(distances, -gamma)]),
};

export function kernelValues(graph: Graph, kernel: Kernel, inputs: Sides[]): string {
  const build = (part: Kernel) => kernelValues(graph, part, inputs);
  switch (kernel.kind) {
    case 'term': {
      const { name, measure, steepness } = familyOf(kernel);
      if (typeof measure === 'function') throw new Error(`ONNX has no measure for ${name}`);
      const sides = inputs[kernel.input];
      const measures = {
        dot: () => dotProducts(graph, sides),
        squaredDistance: () => squaredDistances(graph, sides, steepness?.(kernel.parameters) ?? Infinity),
      };
      return TRANSFORMS[name](graph, measures[measure](), kernel.parameters);
    }
    case 'scaled':
      return graph.times(build(kernel.of), kernel.factor);
    case 'power':
      return graph.power(build(kernel.of), kernel.exponent);
    default:
      return graph.combine(kernel.kind === 'sum' ? 'Add' : 'Mul', kernel.parts, build);
  }
}
