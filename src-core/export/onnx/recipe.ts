import type { KernelFamily } from '../../kernels/family';
import type { Graph } from './graph';
import type { Sides } from './measures';

type Parameters = Record<string, number>;

/** A family's values between the two sides. */
export type Recipe = (graph: Graph, sides: Sides, parameters: Parameters) => string;

/** By the family's name. */
export type Recipes = Record<string, Recipe>;

/** The new rows as the graph has embedded them, beside the stored rows as the family itself embeds them. */
export function embedded(
  family: KernelFamily,
  { stored, width }: Sides,
  parameters: Parameters,
  features: string,
): Sides {
  const values = stored ?? new Float64Array();
  const rows = family.embed?.({ width, values, count: values.length / width }, parameters);
  if (!rows || 'lists' in rows) throw new Error(`${family.name} does not embed its rows as vectors`);
  return { features, stored: stored && rows.values, width: rows.width };
}

/** 2π x/period, with whole periods removed exactly. */
export function phaseOf(graph: Graph, features: string, period: number): string {
  const remainder = graph.apply('Mod', [features, graph.scalar(period)], { fmod: 1 });
  return graph.times(graph.over(remainder, [period]), 2 * Math.PI);
}

/** cos and sin of each of `count` angles, in turn. */
export function onCircles(graph: Graph, angles: string, count: number): string {
  const both = graph.sideBySide([graph.cos(angles), graph.apply('Sin', [angles])]);
  const order = Array.from({ length: 2 * count }, (_, place) => (place >> 1) + (place & 1) * count);
  return graph.pick(both, 1, order);
}

/** NaN in place of each number below 0, which Mercer itself would refuse. */
export const nonNegative = (graph: Graph, features: string): string =>
  graph.apply('Add', [features, graph.times(graph.root(features), 0)]);
