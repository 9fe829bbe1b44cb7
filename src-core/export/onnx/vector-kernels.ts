/** The kernels on vectors. Their formulas are in src-core/kernels. */
import { arcCosine } from '../../kernels/vectors/arc-cosine';
import { cosine } from '../../kernels/vectors/cosine';
import { periodic } from '../../kernels/vectors/periodic';
import { inverseSquare } from '../../kernels/vectors/shared';
import { arcCosineLayer } from './arc-cosine';
import type { Graph } from './graph';
import { coordinateDistances, dotProducts, someFeatures, squaredDistances, type Sides } from './measures';
import { embedded, nonNegative, onCircles, phaseOf, type Recipes } from './recipe';

export const gaussianOf = (graph: Graph, sides: Sides, gamma: number): string =>
  graph.exp(squaredDistances(graph, sides, gamma), -gamma);

/** x/‖x‖, or zeros, and ‖x‖. Dividing by the largest entry first keeps the squares in range. */
function unitRows(graph: Graph, features: string) {
  const top = graph.apply('ReduceMax', [graph.apply('Abs', [features])], { axes: { ints: [1] } });
  const shrunk = graph.apply('Div', [features, graph.ifPositive(top, top, 1)]);
  const length = graph.root(graph.sumAlong(graph.square(shrunk), 1));
  return {
    units: graph.apply('Div', [shrunk, graph.clamp(length, 1)]),
    norms: graph.apply('Mul', [top, length]),
  };
}

/** ln(1 + x) for x ≥ 0, with what rounding 1 + x lost put back. */
function logOnePlus(graph: Graph, x: string): string {
  const whole = graph.plus(x, 1);
  const lost = graph.apply('Div', [graph.apply('Sub', [x, graph.plus(whole, -1)]), whole]);
  return graph.apply('Add', [graph.apply('Log', [whole]), lost]);
}

export const VECTOR_RECIPES: Recipes = {
  linear: dotProducts,
  poly: (graph, sides, { degree, gamma, c }) =>
    graph.power(graph.polynomial(dotProducts(graph, sides), [c, gamma]), degree),
  gaussian: (graph, sides, { gamma }) => gaussianOf(graph, sides, gamma),
  sigmoid: (graph, sides, { gamma, c }) =>
    graph.apply('Tanh', [graph.polynomial(dotProducts(graph, sides), [c, gamma])]),

  laplacian(graph, sides, { gamma }) {
    const term = (x: string, z: string) => graph.apply('Abs', [graph.apply('Sub', [x, z])]);
    return graph.exp(coordinateDistances(graph, sides, term), -gamma);
  },

  chi2(graph, sides, { gamma }) {
    const term = (x: string, z: string) => {
      const difference = graph.apply('Sub', [x, z]);
      const total = graph.clamp(graph.apply('Add', [x, z]), 1e-300);
      return graph.apply('Mul', [difference, graph.apply('Div', [difference, total])]);
    };
    const features = nonNegative(graph, sides.features);
    return graph.exp(coordinateDistances(graph, { ...sides, features }, term), -gamma);
  },

  matern(graph, sides, { nu, length }) {
    // At ν = 1/2 the kernel has a corner, and so no bound on its slope in the squared distance.
    const steepness = nu > 1 ? 3 * inverseSquare(2, length) : Infinity;
    const distances = graph.root(squaredDistances(graph, sides, steepness));
    const r = graph.clamp(graph.times(distances, Math.min(1e300, Math.sqrt(2 * nu) / length)), 0, 1000);
    const decay = graph.exp(r, -1);
    return nu < 1 ? decay : graph.apply('Mul', [decay, graph.polynomial(r, nu > 2 ? [1, 1, 1 / 3] : [1, 1])]);
  },

  rq(graph, sides, { alpha, length }) {
    const distances = squaredDistances(graph, sides, inverseSquare(2, length));
    const ratio = graph.clamp(graph.times(distances, inverseSquare(2 * alpha, length)), 0, Number.MAX_VALUE);
    return graph.exp(logOnePlus(graph, ratio), -alpha);
  },

  periodic(graph, sides, parameters) {
    const wound = onCircles(graph, phaseOf(graph, sides.features, parameters.period), sides.width);
    return gaussianOf(
      graph,
      embedded(periodic, sides, parameters, wound),
      inverseSquare(2, parameters.length),
    );
  },

  cosine: (graph, sides, parameters) =>
    dotProducts(graph, embedded(cosine, sides, parameters, unitRows(graph, sides.features).units)),

  arccos(graph, sides, parameters) {
    const { order, layers } = parameters;
    const { units, norms } = unitRows(graph, sides.features);
    let size = norms;
    for (let layer = 0; layer < layers; layer++)
      size = graph.times(graph.power(size, order), order === 2 ? Math.sqrt(3) : 1);
    const both = embedded(
      arcCosine,
      sides,
      parameters,
      graph.sideBySide([units, graph.ifPositive(norms, size, 0)]),
    );
    let versine = graph.times(squaredDistances(graph, someFeatures(graph, both, 0, sides.width)), 0.5);
    for (let layer = 0; layer < layers; layer++) versine = arcCosineLayer(graph, versine, order);
    const sizes = dotProducts(graph, someFeatures(graph, both, sides.width, both.width));
    return graph.apply('Mul', [sizes, graph.polynomial(versine, [1, -1])]);
  },
};
