import type { Dataset } from '../learners/dataset';
import { mean, pick } from '../linalg/vectors';
import type { Evaluation } from './evaluation';
import { scoreAll } from './metrics';
import { commonest, plottedPositions } from './sample';

/** What a model that ignores the features predicts: the rows' commonest class, or their mean. */
export function baselinePrediction({ problem, targets, classes }: Dataset, rows: Int32Array): number {
  const seen = pick(targets, rows);
  return problem.task === 'classification' ? commonest(seen, classes.length) : mean(seen);
}

function confusionMatrix(classCount: number, actual: Float64Array, predicted: Float64Array): number[][] {
  const counts = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0));
  actual.forEach((label, index) => counts[label][predicted[index]]++);
  return counts;
}

/** Scores a model's predictions beside the baseline's. Both are aligned with `dataset.rows`. */
export function evaluate(dataset: Dataset, predicted: Float64Array, baseline: Float64Array): Evaluation {
  const { task } = dataset.problem;
  const actual = pick(dataset.targets, dataset.rows);
  const plotted = plottedPositions(dataset);
  return {
    metrics: scoreAll(task, actual, predicted),
    baseline: scoreAll(task, actual, baseline),
    confusion: task === 'classification' ? confusionMatrix(dataset.classes.length, actual, predicted) : null,
    points: {
      total: actual.length,
      rows: plotted.map((position) => dataset.rows[position]),
      actual: Float64Array.from(plotted, (position) => actual[position]),
      predicted: Float64Array.from(plotted, (position) => predicted[position]),
    },
  };
}

/** Scores a model on the rows that it was fitted on. */
export function evaluateTraining(dataset: Dataset, predicted: Float64Array): Evaluation {
  const baseline = new Float64Array(predicted.length).fill(baselinePrediction(dataset, dataset.rows));
  return evaluate(dataset, predicted, baseline);
}
