/** The outputs `lower` and `upper` of a regression with prediction intervals. */
import { residualScale } from '../../learners/bounds';
import { deviationsFor } from '../../learners/gp/normal';
import { openPosterior } from '../../learners/gp/posterior';
import type { Model, ResidualScale } from '../../learners/model';
import { TILE, tileCount } from '../../linalg/cholesky';
import { solveRows } from '../../linalg/inverse-forms';
import { rowOffset } from '../../linalg/packed';
import type { Job } from '../../runtime/job';
import type { Graph } from './graph';
import type { Basis } from './kernel';

/** L⁻¹, row-major, where L Lᵀ = K + noise·I. */
function inverseFactor(job: Job, model: Model, size: number): Float64Array {
  const inverse = new Float64Array(size * size);
  job.heap.scope(() => {
    const { factor } = openPosterior(job, model);
    for (let index = 0; index < tileCount(size); index++) {
      job.heap.scope(() =>
        solveRows(job, factor, index, size).blocks.forEach((block, tile) => {
          if (!block) return;
          for (let i = 0; i < block.rows; i++)
            for (let k = 0; k < Math.min(TILE, size - tile * TILE); k++)
              inverse[(tile * TILE + k) * size + index * TILE + i] =
                block.values[rowOffset(block.depth, i) + 4 * k];
        }),
      );
    }
  });
  return inverse;
}

/** k(x, x) − ‖L⁻¹k‖², as [N]. */
function latentVariances(job: Job, graph: Graph, model: Model, { values, size, diagonal }: Basis): string {
  if (!diagonal) throw new Error('A Gaussian process has no stored rows');
  const whitened = graph.dots(values, graph.doubles(inverseFactor(job, model, size), [size, size]));
  const variances = graph.apply('Sub', [diagonal(), graph.sumAlong(graph.square(whitened), 1)]);
  return graph.clamp(graph.pick(variances, 1, [0], []), 0);
}

const SHIFTS: Record<ResidualScale, (graph: Graph, value: string, by: string) => string> = {
  absolute: (graph, value, by) => graph.apply('Add', [value, by]),
  log: (graph, value, by) => graph.apply('Mul', [value, graph.exp(by)]),
  poisson: (graph, value, by) =>
    graph.clamp(graph.apply('Add', [value, graph.apply('Mul', [by, graph.root(value)])]), 0),
};

export function addBounds(job: Job, graph: Graph, model: Model, basis: Basis, predictions: string): void {
  const { intervals } = model;
  if (!intervals) return;
  const radius =
    intervals.method === 'conformal'
      ? graph.plus(graph.times(predictions, 0), intervals.radius)
      : graph.times(
          graph.root(graph.plus(latentVariances(job, graph, model, basis), intervals.noise)),
          deviationsFor(intervals.level),
        );
  for (const [name, sign] of [
    ['lower', -1],
    ['upper', 1],
  ] as const) {
    const bound = SHIFTS[residualScale(model)](graph, predictions, graph.times(radius, sign));
    const description = `The ${name} end of the prediction interval at level ${intervals.level}.`;
    graph.output(bound, { name, type: 'double', shape: ['N'], description });
  }
}
