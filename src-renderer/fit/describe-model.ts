import { findLearner } from '@core/learners/catalog';
import { targetName } from '@core/learners/problem';
import type { OpenedData } from '@core/protocol/calls';
import { centersText } from '@core/views/model-names';
import { formatValue } from '../ui/format';
import type { Fitted } from './drawing.svelte';

/** "SVM, gaussian(gamma=0.5), C = 1, predicting species in penguins.csv". */
export function describeModel({ request, result: { settings } }: Fitted, { summary }: OpenedData): string {
  const { label, usesKernel, parameters } = findLearner(settings.model);
  const kernel = settings.kernel.replace(/\d*\.\d{5,}/g, (number) => formatValue(Number(number)));
  const values = parameters
    .filter(({ advanced }) => !advanced)
    .map(({ name, symbol }) => `${symbol} = ${formatValue(settings.parameters[name])}`);
  const subject = `predicting ${targetName(request.problem)} in ${summary.name}`;
  const centers = centersText(settings);
  const name = centers ? `${label} (approximate, ${centers})` : label;
  return [name, ...(usesKernel ? [kernel] : []), ...values, subject].join(', ');
}
