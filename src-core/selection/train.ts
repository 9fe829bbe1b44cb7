/** A whole model: the fit, and then its probabilities if the settings ask for them. */
import { findLearner } from '../learners/catalog';
import type { Dataset } from '../learners/dataset';
import { fitPath, type Fit, type FitOrder } from '../learners/fit';
import type { Settings } from '../learners/settings';
import { jobPart, type Job } from '../runtime/job';
import { calibrate, CALIBRATION_FOLDS } from './calibrate';

export const wantsProbabilities = ({ classes }: Dataset, settings: Settings): boolean =>
  classes.length > 0 &&
  settings.probabilities === true &&
  findLearner(settings.model).options.includes('probabilities');

/** The steps of the path share the inner fits of calibration, as they share the fit itself. */
export function trainPath(job: Job, dataset: Dataset, order: FitOrder): Fit[] {
  if (!wantsProbabilities(dataset, order.settings)) return fitPath(job, dataset, order);
  const fitShare = 1 / CALIBRATION_FOLDS;
  const fits = fitPath(jobPart(job, 0, fitShare), dataset, order);
  const models = fits.map(({ model }) => model);
  return calibrate(jobPart(job, fitShare, 1), dataset, order, models).map((model, step) => ({
    ...fits[step],
    model,
  }));
}

export function trainModel(job: Job, dataset: Dataset, settings: Settings, rows = dataset.rows): Fit {
  return trainPath(job, dataset, { settings, path: [settings.parameters], rows })[0];
}
