import type { TaskKind } from '../learners/problem';
import { variance } from '../linalg/vectors';
import type { Metrics } from './evaluation';

export interface Metric {
  name: string;
  label: string;
  task: TaskKind;
  /** Null where the metric is undefined. */
  score: (actual: Float64Array, predicted: Float64Array) => number | null;
}

/** The mean of `term` over the indices below `count`. */
function meanOf(count: number, term: (index: number) => number): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += term(index);
  return sum / count;
}

const meanSquaredError = (actual: Float64Array, predicted: Float64Array): number =>
  meanOf(actual.length, (i) => (actual[i] - predicted[i]) ** 2);

/** 1 − Σ (y − ŷ)² / Σ (y − ȳ)². */
function rSquared(actual: Float64Array, predicted: Float64Array): number | null {
  const spread = variance(actual);
  return spread > 0 ? 1 - meanSquaredError(actual, predicted) / spread : null;
}

/** The first of each task is its headline. */
export const metrics: Metric[] = [
  {
    name: 'accuracy',
    label: 'Accuracy',
    task: 'classification',
    score: (actual, predicted) => meanOf(actual.length, (i) => Number(actual[i] === predicted[i])),
  },
  {
    name: 'rmse',
    label: 'RMSE',
    task: 'regression',
    score: (actual, predicted) => Math.sqrt(meanSquaredError(actual, predicted)),
  },
  {
    name: 'mae',
    label: 'MAE',
    task: 'regression',
    score: (actual, predicted) => meanOf(actual.length, (i) => Math.abs(actual[i] - predicted[i])),
  },
  { name: 'r2', label: 'R²', task: 'regression', score: rSquared },
];

/** Every metric of the task. One that overflows is null too, since JSON has no infinity. */
export function scoreAll(task: TaskKind, actual: Float64Array, predicted: Float64Array): Metrics {
  const scores: Metrics = {};
  for (const metric of metrics) {
    if (metric.task !== task) continue;
    const score = metric.score(actual, predicted);
    scores[metric.name] = Number.isFinite(score) ? score : null;
  }
  return scores;
}
