/** The explicit feature maps. Those with a short closed form use it, and the others compute Φ. */
import { fourier } from '../../kernels/maps/fourier';
import { haar } from '../../kernels/maps/haar';
import { drawWaves, randomFourier } from '../../kernels/maps/random-fourier';
import { taylor } from '../../kernels/maps/taylor';
import type { Graph } from './graph';
import { dotProducts } from './measures';
import { embedded, onCircles, phaseOf, type Recipes } from './recipe';
import { VECTOR_RECIPES } from './vector-kernels';

const afterConstant = (graph: Graph, features: string) =>
  graph.sideBySide([graph.plus(graph.times(graph.pick(features, 1, [0]), 0), 1), features]);

/** In the order of Φ, with the first of each wavelet's cells and how many it covers. */
function listWavelets(width: number, levels: number, smoothness: number) {
  return Array.from({ length: levels }, (_, level) => {
    const [count, span, height] = [2 ** level, 2 ** (levels - level), 2 ** (level * (0.5 - smoothness))];
    return Array.from({ length: width * count }, (_, place) => ({
      column: Math.floor(place / count),
      first: (place % count) * span,
      span,
      height,
    }));
  }).flat();
}

export const MAP_RECIPES: Recipes = {
  monomials: VECTOR_RECIPES.poly,

  taylor(graph, sides, { degree, gamma }) {
    const decay = graph.exp(graph.sumAlong(graph.square(sides.features), 1), -gamma);
    const dots = dotProducts(graph, sides);
    let term = dotProducts(graph, embedded(taylor, sides, { degree: 0, gamma }, decay));
    let total = term;
    for (let j = 1; j <= degree; j++) {
      term = graph.times(graph.apply('Mul', [term, dots]), (2 * gamma) / j);
      total = graph.apply('Add', [total, term]);
    }
    return total;
  },

  rff(graph, sides, parameters) {
    const { frequencies, phases } = drawWaves(sides.width, parameters);
    const waves = graph.doubles(frequencies, [phases.length, sides.width]);
    const angles = graph.dots(sides.features, waves, graph.doubles(phases));
    const features = graph.times(graph.cos(angles), Math.sqrt(2 / phases.length));
    return dotProducts(graph, embedded(randomFourier, sides, parameters, features));
  },

  fourier(graph, sides, parameters) {
    const { harmonics, period, smoothness } = parameters;
    const columns = Array.from({ length: harmonics * sides.width }, (_, place) => place % sides.width);
    const multiples = columns.map((_, place) => 1 + Math.floor(place / sides.width));
    const angles = graph.timesEach(graph.pick(phaseOf(graph, sides.features, period), 1, columns), multiples);
    const weights = multiples.flatMap((j) => [j ** -smoothness, j ** -smoothness]);
    const waves = graph.timesEach(onCircles(graph, angles, columns.length), weights);
    return dotProducts(graph, embedded(fourier, sides, parameters, afterConstant(graph, waves)));
  },

  haar(graph, sides, parameters) {
    const { levels, radius, smoothness } = parameters;
    const wavelets = listWavelets(sides.width, levels, smoothness);
    const shares = graph.over(graph.plus(sides.features, radius), [2 * radius]);
    const cells = graph.clamp(graph.times(shares, 2 ** levels), 0, 2 ** levels - 1);
    const places = graph.pick(
      cells,
      1,
      wavelets.map(({ column }) => column),
    );
    const [start, middle, end] = [0, 0.5, 1].map((share) => {
      const edges = graph.doubles(wavelets.map(({ first, span }) => first + share * span));
      return graph.cast(graph.apply('Less', [places, edges]), 'double');
    });
    const signs = graph.apply('Sub', [graph.times(middle, 2), graph.apply('Add', [start, end])]);
    const steps = graph.timesEach(
      signs,
      wavelets.map(({ height }) => height),
    );
    return dotProducts(graph, embedded(haar, sides, parameters, afterConstant(graph, steps)));
  },
};
