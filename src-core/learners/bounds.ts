/** From a regression's predictions to the bounds within which new targets should lie. */
import { packPoints } from '../kernels/points';
import { tabulate } from '../linalg/vectors';
import type { Encoded } from '../preprocess/encoder';
import type { Job } from '../runtime/job';
import { deviationsFor } from './gp/normal';
import { latentVariances, openPosterior } from './gp/posterior';
import type { Model, Prediction, ResidualScale } from './model';
import { isTargetLogged } from './problem';

interface Scale {
  /** How far a target lies from its prediction. */
  miss: (target: number, predicted: number) => number;
  /** The target that lies so far above the prediction, or below it if negative. */
  shift: (predicted: number, by: number) => number;
}

export const SCALES: Record<ResidualScale, Scale> = {
  absolute: {
    miss: (target, predicted) => Math.abs(target - predicted),
    shift: (predicted, by) => predicted + by,
  },
  log: {
    miss: (target, predicted) => Math.abs(Math.log(target / predicted)),
    shift: (predicted, by) => predicted * Math.exp(by),
  },
  // A count's variance is its mean.
  poisson: {
    miss: (target, predicted) =>
      target === predicted ? 0 : Math.abs(target - predicted) / Math.sqrt(predicted),
    shift: (predicted, by) => Math.max(0, predicted + by * Math.sqrt(predicted)),
  },
};

export function residualScale({ problem, machine }: Pick<Model, 'problem' | 'machine'>): ResidualScale {
  if (isTargetLogged(problem)) return 'log';
  return machine.link === 'exp' ? 'poisson' : 'absolute';
}

/** Given the rows and their predictions. */
export type Bounder = (encoded: Encoded, values: Float64Array) => Prediction['bounds'];

/** What a Gaussian process needs is prepared once, in the caller's heap scope. */
export function bounder(job: Job, model: Model): Bounder {
  const { intervals } = model;
  if (!intervals) return () => undefined;
  const { shift } = SCALES[residualScale(model)];
  const around = (values: Float64Array, radius: (row: number) => number) => ({
    lower: tabulate(values.length, (row) => shift(values[row], -radius(row))),
    upper: tabulate(values.length, (row) => shift(values[row], radius(row))),
  });
  if (intervals.method === 'conformal') return (_, values) => around(values, () => intervals.radius);
  const posterior = openPosterior(job, model);
  const reach = deviationsFor(intervals.level);
  return (encoded, values) =>
    job.heap.scope(() => {
      const variances = latentVariances(job, posterior, packPoints(job, posterior.gram.kernel, encoded));
      return around(values, (row) => reach * Math.sqrt(variances[row] + intervals.noise));
    });
}
