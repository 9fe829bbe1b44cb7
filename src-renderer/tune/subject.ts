/** What is being tuned, as keys: results are filed under them, so those of other settings never show. */
import type { Problem } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import { keyOf } from '@core/project/keys';
import type { Sweep } from '@core/project/work';
import { findTunable, tunables, type Tunable } from '@core/tuning/grid';
import { withKernelParameter, withParameter } from '../settings/edits';

export const withValue = (settings: Settings, { parameter, term }: Tunable, value: number | undefined) =>
  term === undefined
    ? withParameter(settings, parameter.name, value)
    : withKernelParameter(settings, term, parameter.name, value);

/** A sweep overrides these, so loading one of its cells into Fit leaves its subject as it was. */
export const withoutValues = (settings: Settings, names: string[]): Settings =>
  names.reduce((rest, name) => withValue(rest, findTunable(settings, name), undefined), settings);

/** Everything that the proposed ranges depend on. */
export function shapeKey({ target, task, features }: Problem, settings: Settings): string {
  const names = tunables(settings).map(({ name }) => name);
  const { model, kernel, scale } = withoutValues(settings, names);
  return keyOf([target, task, features, model, kernel, scale]);
}

export type Subject = Pick<Sweep, 'problem' | 'settings' | 'plan' | 'axes'>;

export const subjectKey = ({ problem, settings, plan, axes }: Subject): string =>
  keyOf([problem, settings, plan, axes]);
