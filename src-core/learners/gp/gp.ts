/** Gaussian process regression: y = m + f(x) + ε, with f ~ GP(0, k), ε ~ N(0, noise) and m the training mean. */
import type { Gram } from '../../gram/gram';
import { choleskyBytes } from '../../linalg/cholesky';
import { largest, mean, range } from '../../linalg/vectors';
import { dataError } from '../../runtime/errors';
import type { Job } from '../../runtime/job';
import { requireMemory } from '../../runtime/memory';
import { counted } from '../../runtime/wording';
import { factorCost } from '../cost';
import type { Learner, Solution, Training } from '../learner';
import { condition, factorCovariance, PIVOT_FLOOR } from './covariance';
import { searchKernel, searchWork } from './search';

const MOST_ROWS = 20_000;
const ADVICE = 'Use fewer rows, or kernel ridge on centres with conformal intervals.';

function checkSize(job: Job, rows: number): void {
  if (rows > MOST_ROWS) {
    throw dataError(
      `A Gaussian process takes at most ${counted(MOST_ROWS, 'row')}, and this fit has ${counted(rows, 'row')}. ${ADVICE}`,
    );
  }
  requireMemory(job, choleskyBytes(rows), `A Gaussian process on ${counted(rows, 'row')}`, ADVICE);
}

const priorMean = ({ targets, intercept }: Training) => (intercept ? mean(targets) : 0);

/** Raises the noise tenfold at a time until the covariance is positive definite. */
function factorStably(job: Job, gram: Gram, asked: number) {
  const tiles = job.heap.float64(choleskyBytes(gram.points.count) / 8);
  const least = 100 * PIVOT_FLOOR * (Math.abs(largest(gram.diagonal)) || 1);
  for (let noise = asked; noise < Infinity; noise = Math.max(least, 10 * noise)) {
    const factor = factorCovariance(job, gram, noise, tiles);
    if (factor) return { factor, noise };
  }
  throw dataError("The kernel's values overflow on this data. Scale the features.");
}

function solveOne(job: Job, training: Training, gram: Gram, asked: number): Solution {
  const { targets } = training;
  const bias = priorMean(training);
  const { factor, noise } = factorStably(job, gram, asked);
  const centred = targets.map((target) => target - bias);
  const { weights, logLikelihood } = condition(job, factor, centred);
  if (!Number.isFinite(logLikelihood)) throw dataError('The fit overflowed. Use a larger noise.');
  const raised = `The covariance is not positive definite at this noise, so the fit used ${noise.toExponential(1)} instead.`;
  return {
    outputs: [{ bias, indices: range(targets.length), weights }],
    decision: 'value',
    report: {
      solver: 'Cholesky',
      converged: true,
      gp: { logMarginalLikelihood: logLikelihood },
      warnings: noise === asked ? [] : [raised],
    },
    fitted: targets.map((target, row) => target - noise * weights[row]),
    noise,
  };
}

export const gaussianProcess: Learner = {
  name: 'gp',
  label: 'Gaussian process',
  help: 'A smooth function with a band of uncertainty. It fits every number that you leave unset.',
  tasks: ['regression'],
  usesKernel: true,
  parameters: [
    {
      name: 'noise',
      symbol: 'σ²',
      help: 'The variance of the noise, in the target’s units squared; larger gives a smoother fit.',
      domain: 'non-negative',
      range: [1e-6, 1e4],
      log: true,
      regularises: true,
      default: () => 0.1,
    },
  ],
  options: ['intercept'],

  cost(shape) {
    const cost = factorCost(shape);
    return { ...cost, work: cost.work + searchWork(shape), mostBytes: 2 * cost.leastBytes + 2 ** 25 };
  },

  adapt(job, training, order) {
    checkSize(job, training.targets.length);
    const bias = priorMean(training);
    return searchKernel(
      job,
      { ...training, targets: training.targets.map((target) => target - bias) },
      order,
    );
  },

  solve: (job, training, path, gram) =>
    path.map(({ noise }) => job.heap.scope(() => solveOne(job, training, gram, noise))),
};
