import type { Dataset } from '../learners/dataset';
import type { Settings } from '../learners/settings';
import { pick } from '../linalg/vectors';
import { usageError } from '../runtime/errors';
import type { Job } from '../runtime/job';
import { counted, quoteList } from '../runtime/wording';
import { evaluate } from './evaluate';
import type { ValidationResult } from './evaluation';
import { runFolds, type FoldOutcome } from './fold';
import { tally } from './sample';
import { shuffledFolds, stratifiedFolds } from './splitters';

const MOST_FOLD_WARNINGS = 4;

function loneClassWarnings(classes: string[], labels: Float64Array): string[] {
  const counts = tally(labels, classes.length);
  const lone = classes.filter((_, label) => counts[label] === 1);
  if (lone.length === 0) return [];
  const subject = lone.length === 1 ? `Class ${quoteList(lone)} has` : `Classes ${quoteList(lone)} each have`;
  return [
    `${subject} only one row. No model sees the class while that row is held out, so it counts as an error.`,
  ];
}

/** Each distinct warning once, with the folds that gave it. */
function foldWarnings(outcomes: FoldOutcome[]): string[] {
  const distinct = [...new Set(outcomes.flatMap(({ warnings }) => warnings))];
  const shown = distinct.slice(0, MOST_FOLD_WARNINGS).map((warning) => {
    const folds = outcomes.flatMap(({ warnings }, fold) => (warnings.includes(warning) ? [fold + 1] : []));
    const place = folds.length === 1 ? `fold ${folds[0]}` : `${folds.length} of ${outcomes.length} folds`;
    return `In ${place}: ${warning}`;
  });
  const more = distinct.length - shown.length;
  return more > 0 ? [...shown, `The folds gave ${counted(more, 'more warning')}.`] : shown;
}

/**
 * Scores the pooled out-of-fold predictions. Pass the settings as the user gave them: whatever they leave
 * out is then learned inside each fold, as preprocessing and the baseline are.
 */
export function crossValidate(
  job: Job,
  dataset: Dataset,
  settings: Settings,
  folds: number,
): ValidationResult {
  const count = dataset.rows.length;
  if (!Number.isInteger(folds) || folds < 2) {
    throw usageError(`The number of folds must be a whole number, 2 or more, not ${folds}.`);
  }

  const actual = pick(dataset.targets, dataset.rows);
  const classifies = dataset.problem.task === 'classification';
  const splits = classifies
    ? stratifiedFolds(actual, folds, settings.seed)
    : shuffledFolds(count, folds, settings.seed);
  const outcomes = runFolds(job, { dataset, settings, splits });

  const predicted = new Float64Array(count);
  const baseline = new Float64Array(count);
  outcomes.forEach((outcome, fold) => {
    splits[fold].test.forEach((position, index) => {
      predicted[position] = outcome.predicted[index];
      baseline[position] = outcome.baseline;
    });
  });
  const warnings = classifies ? loneClassWarnings(dataset.classes, actual) : [];
  if (splits.length < folds) {
    warnings.unshift(`With only ${count} rows, there are ${splits.length} folds instead of ${folds}.`);
  }
  return {
    ...evaluate(dataset, predicted, baseline),
    method: `${splits.length}-fold cross-validation`,
    converged: outcomes.every(({ converged }) => converged),
    warnings: [...warnings, ...foldWarnings(outcomes)],
  };
}
