/** Measures between N new rows and M stored ones, as [N, M], or between each new row and itself, as [N, 1]. */
import { mean } from '../../linalg/vectors';
import type { Graph } from './graph';

/** What a term compares: the new rows in the graph, and the stored rows, row-major. */
export interface Sides {
  features: string;
  /** Null to compare each new row with itself. */
  stored: Float64Array | null;
  width: number;
}

export const dotProducts = (graph: Graph, { features, stored, width }: Sides): string =>
  stored
    ? graph.dots(features, graph.doubles(stored, [stored.length / width, width]))
    : graph.sumAlong(graph.square(features), 1);

/** The features from `first` up to `end`. */
export function someFeatures(
  graph: Graph,
  { features, stored, width }: Sides,
  first: number,
  end: number,
): Sides {
  const indices = Array.from({ length: end - first }, (_, step) => first + step);
  return {
    features: graph.pick(features, 1, indices),
    stored: stored && stored.filter((_, place) => place % width >= first && place % width < end),
    width: end - first,
  };
}

/** One feature of the stored rows. `reach` is the largest squared distance from `centre`. */
interface Coordinate {
  index: number;
  values: Float64Array;
  centre: number;
  reach: number;
}

function coordinatesOf(stored: Float64Array, width: number): Coordinate[] {
  return Array.from({ length: width }, (_, index) => {
    const values = new Float64Array(stored.length / width).map((_, row) => stored[row * width + index]);
    const centre = mean(values);
    const reach = values.reduce((most, value) => Math.max(most, (value - centre) ** 2), 0);
    return { index, values, centre, reach };
  });
}

/** ‖x‖² + ‖z‖² − 2 x·z about the stored rows' mean, where an offset common to all costs no digits. */
function byProducts(graph: Graph, features: string, coordinates: Coordinate[]): string {
  const [count, width] = [coordinates[0].values.length, coordinates.length];
  const doubled = new Float64Array(count * width);
  const norms = new Float64Array(count);
  coordinates.forEach(({ values, centre }, place) =>
    values.forEach((value, row) => {
      doubled[row * width + place] = -2 * (value - centre);
      norms[row] += (value - centre) ** 2;
    }),
  );
  const indices = coordinates.map(({ index }) => index);
  const centres = graph.doubles(coordinates.map(({ centre }) => centre));
  const centred = graph.apply('Sub', [graph.pick(features, 1, indices), centres]);
  const cross = graph.dots(centred, graph.doubles(doubled, [count, width]), graph.doubles(norms));
  const distances = graph.apply('Add', [cross, graph.sumAlong(graph.square(centred), 1)]);
  return graph.apply('Max', [distances, graph.scalar(0)]);
}

const byDifferences = (graph: Graph, features: string, { index, values }: Coordinate): string =>
  graph.square(graph.apply('Sub', [graph.pick(features, 1, [index]), graph.doubles(values)]));

const zeros = (graph: Graph, features: string) => graph.sumAlong(graph.times(features, 0), 1);

/** Σ term(xᵢ, zᵢ), for a term that is 0 where they are equal. */
export function coordinateDistances(
  graph: Graph,
  sides: Sides,
  term: (x: string, z: string) => string,
): string {
  const { features, stored, width } = sides;
  if (!stored) return zeros(graph, features);
  return graph.combine('Add', coordinatesOf(stored, width), ({ index, values }) =>
    term(graph.pick(features, 1, [index]), graph.doubles(values)),
  );
}

/** A feature goes through the matrix product while that moves a kernel value by fewer roundings than this. */
const ROUNDINGS_TO_SPARE = 100;

/** `steepness` is the most that the kernel changes for each unit of squared distance. */
export function squaredDistances(graph: Graph, sides: Sides, steepness = Infinity): string {
  if (!sides.stored) return zeros(graph, sides.features);
  const coordinates = coordinatesOf(sides.stored, sides.width);
  const isNarrow = ({ reach }: Coordinate) => steepness * reach < ROUNDINGS_TO_SPARE;
  const narrow = coordinates.filter(isNarrow);
  const parts = coordinates
    .filter((coordinate) => !isNarrow(coordinate))
    .map((wide) => () => byDifferences(graph, sides.features, wide));
  if (narrow.length > 0) parts.push(() => byProducts(graph, sides.features, narrow));
  return graph.combine('Add', parts, (build) => build());
}
