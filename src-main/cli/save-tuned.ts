import type { ValidatedScore } from '@core/learners/model';
import type { Settings } from '@core/learners/settings';
import { optimisticMethod } from '@core/project/tuned-score';
import type { Study } from './study';

export const refitOption = { name: 'out', value: 'MODEL', help: 'Fit the best to every row, and save it.' };

/** Refits the winner on all rows. It carries the nested score, or else its tuned one, marked as optimistic. */
export async function saveTuned(
  { call, order: { dataset, problem }, warn, save }: Study,
  settings: Settings,
  tuned: ValidatedScore,
  nested: ValidatedScore | null,
): Promise<void> {
  const { model, warnings } = await call('model.fit', { dataset, problem, settings });
  warn(warnings);
  const method = nested?.method ?? optimisticMethod(tuned.method);
  await save(model, { method, metrics: (nested ?? tuned).metrics });
}
