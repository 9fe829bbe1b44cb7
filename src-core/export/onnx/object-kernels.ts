/** Kernels on distributions, curves and groups, where each row is a run of number columns. */
import type { KernelFamily } from '../../kernels/family';
import { circle } from '../../kernels/objects/circle';
import { curvature, derivative, l2 } from '../../kernels/objects/curves';
import { hellinger } from '../../kernels/objects/hellinger';
import { kendall, mallows } from '../../kernels/objects/permutations';
import type { Graph } from './graph';
import { dotProducts, type Sides } from './measures';
import { embedded, nonNegative, onCircles, phaseOf, type Recipe, type Recipes } from './recipe';
import { gaussianOf } from './vector-kernels';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function resampled(graph: Graph, { features, width }: Sides, points: number): string {
  if (width === points) return features;
  const places = upTo(points).map((point) => (point * (width - 1)) / Math.max(1, points - 1));
  const [left, right] = [0, 1].map((step) =>
    graph.pick(
      features,
      1,
      places.map((place) => Math.min(Math.floor(place) + step, width - 1)),
    ),
  );
  const shares = places.map((place) => place % 1);
  return graph.apply('Add', [left, graph.timesEach(graph.apply('Sub', [right, left]), shares)]);
}

const curveRecipe =
  (family: KernelFamily, order: number): Recipe =>
  (graph, sides, parameters) => {
    const { gamma, points } = parameters;
    let curve = resampled(graph, sides, points);
    for (let length = points; length > points - order; length--) {
      const neighbours = [upTo(length).slice(1), upTo(length - 1)].map((places) =>
        graph.pick(curve, 1, places),
      );
      curve = graph.times(graph.apply('Sub', neighbours), points - 1);
    }
    const features = graph.over(curve, [Math.sqrt(points - order)]);
    return gaussianOf(graph, embedded(family, sides, parameters, features), gamma);
  };

/** 1 for a row that has each of 0 to n − 1 once, or each of 1 to n, and NaN for any other; as [N, 1]. */
function rankingCheck(graph: Graph, { features, width }: Sides): string {
  const least = (values: string) => graph.apply('ReduceMin', [values], { axes: { ints: [1] } });
  const fromZero = graph.apply('Sub', [features, graph.ifPositive(least(features), graph.scalar(1), 0)]);
  const matches = graph.apply('Equal', [
    graph.pick(fromZero, 1, upTo(width), [1, width]),
    graph.doubles(upTo(width), [width, 1]),
  ]);
  const hasAll = least(graph.pick(graph.sumAlong(graph.cast(matches, 'double'), 2), 2, [0], []));
  return graph.apply('Div', [hasAll, hasAll]);
}

/** ±size for each pair of items. */
function pairSigns(graph: Graph, sides: Sides, size: number): string {
  const pairs = upTo(sides.width).flatMap((i) =>
    upTo(sides.width)
      .slice(i + 1)
      .map((j) => [i, j]),
  );
  const ranks = [0, 1].map((side) =>
    graph.pick(
      sides.features,
      1,
      pairs.map((pair) => pair[side]),
    ),
  );
  const signs = graph.apply('Where', [graph.apply('Less', ranks), graph.scalar(size), graph.scalar(-size)]);
  return graph.apply('Mul', [signs, rankingCheck(graph, sides)]);
}

export const OBJECT_RECIPES: Recipes = {
  l2: curveRecipe(l2, 0),
  derivative: curveRecipe(derivative, 1),
  curvature: curveRecipe(curvature, 2),

  hellinger(graph, sides, parameters) {
    const counts = nonNegative(graph, sides.features);
    const roots = graph.root(graph.apply('Div', [counts, graph.sumAlong(counts, 1)]));
    return dotProducts(graph, embedded(hellinger, sides, parameters, roots));
  },

  mean_embedding(graph, { features, stored, width }, { gamma }) {
    const draws = stored
      ? graph.doubles(stored, [stored.length / width, width])
      : graph.pick(features, 1, upTo(width), [1, width]);
    const total = graph.combine('Add', upTo(width), (index) => {
      const differences = graph.apply('Sub', [graph.pick(features, 1, [index], [1, 1]), draws]);
      return graph.sumAlong(graph.exp(graph.square(differences), -gamma), 2);
    });
    return graph.times(graph.pick(total, 2, [0], []), width ** -2);
  },

  circle(graph, sides, parameters) {
    const wound = onCircles(graph, phaseOf(graph, sides.features, parameters.period), sides.width);
    return gaussianOf(graph, embedded(circle, sides, parameters, wound), parameters.kappa / 2);
  },

  kendall(graph, sides, parameters) {
    const signs = pairSigns(graph, sides, ((sides.width * (sides.width - 1)) / 2) ** -0.5);
    return dotProducts(graph, embedded(kendall, sides, parameters, signs));
  },

  mallows: (graph, sides, parameters) =>
    gaussianOf(graph, embedded(mallows, sides, parameters, pairSigns(graph, sides, 0.5)), parameters.gamma),
};
