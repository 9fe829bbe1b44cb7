/** One fold's work: fit on its training rows alone, then predict the rows that it holds out. */
import type { Dataset } from '../learners/dataset';
import { fitModel } from '../learners/fit';
import { predictRows } from '../learners/predict';
import type { Settings } from '../learners/settings';
import { defineTask, jobPart, type Job } from '../runtime/job';
import { baselinePrediction } from './evaluate';
import type { Split } from './splitters';

/** Up to here a fit is too short to share out well, so each thread takes whole folds instead. */
const MOST_ROWS_FOR_ONE_THREAD = 3000;
const FIT_SHARE = 0.9;

export interface FoldPlan {
  dataset: Dataset;
  settings: Settings;
  /** Positions in `dataset.rows`. */
  splits: Split[];
}

export interface FoldOutcome {
  /** Aligned with the split's `test`. */
  predicted: Float64Array;
  baseline: number;
  converged: boolean;
  warnings: string[];
}

function runFold(job: Job, { dataset, settings, splits }: FoldPlan, fold: number): FoldOutcome {
  const { rows, targets, problem, table } = dataset;
  const train = splits[fold].train.map((position) => rows[position]);
  const test = splits[fold].test.map((position) => rows[position]);
  const baseline = baselinePrediction(dataset, train);
  if (problem.task === 'classification' && train.every((row) => targets[row] === baseline)) {
    const warnings = ['The training rows hold only one class, so that class is predicted.'];
    return { predicted: new Float64Array(test.length).fill(baseline), baseline, converged: true, warnings };
  }
  const { model } = fitModel(jobPart(job, 0, FIT_SHARE), dataset, settings, train);
  const { values, warnings } = predictRows(jobPart(job, FIT_SHARE, 1), model, table, test, { scores: false });
  const { report } = model;
  return {
    predicted: values,
    baseline,
    converged: report.converged,
    warnings: [...report.warnings, ...warnings],
  };
}

const foldTask = defineTask('selection.fold', runFold);

export function runFolds(job: Job, plan: FoldPlan): FoldOutcome[] {
  const count = plan.splits.length;
  if (plan.dataset.rows.length <= MOST_ROWS_FOR_ONE_THREAD) {
    let done = 0;
    return job.parallel(foldTask, plan, count, () => job.progress(++done / count, 'Cross-validating'));
  }
  return plan.splits.map((_, fold) => {
    const part = jobPart(job, fold / count, (fold + 1) / count, `Fold ${fold + 1} of ${count}`);
    return runFold(part, plan, fold);
  });
}
