/** A model's predictions on its own training rows, most of which the solver has already found. */
import { indicesWhere, pickIndices } from '../linalg/vectors';
import type { Job } from '../runtime/job';
import type { Dataset } from './dataset';
import type { Fit } from './fit';
import { predictRows } from './predict';
import { isTargetLogged } from './problem';

/** For a fit on all the data set's rows. */
export function predictTraining(job: Job, { table, rows }: Dataset, { model, fitted }: Fit): Float64Array {
  const isPlainRule =
    !model.calibration && model.settings.threshold === undefined && !isTargetLogged(model.problem);
  const values = fitted && isPlainRule ? fitted.slice() : new Float64Array(rows.length).fill(NaN);
  const unknown = indicesWhere(rows.length, (i) => Number.isNaN(values[i]));
  if (unknown.length === 0) return values;
  const predicted = predictRows(job, model, table, pickIndices(rows, unknown), {
    scores: false,
    leads: false,
  }).values;
  unknown.forEach((i, place) => (values[i] = predicted[place]));
  return values;
}
