/** What is being tuned, as keys: results are filed under them, so those of other settings never show. */
import { kernelTerms } from '@core/kernels/expression';
import { parseKernel } from '@core/kernels/parse';
import type { Problem } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import { findTunable, tunables, type Tunable } from '@core/tuning/grid';
import { withKernelParameter, withParameter } from '../settings/edits';

/** Undefined where it is left to its default. */
export const valueOf = (settings: Settings, { parameter, term }: Tunable): number | undefined =>
  (term === undefined ? settings : kernelTerms(parseKernel(settings.kernel))[term]).parameters[
    parameter.name
  ];

export const withValue = (settings: Settings, { parameter, term }: Tunable, value: number | undefined) =>
  term === undefined
    ? withParameter(settings, parameter.name, value)
    : withKernelParameter(settings, term, parameter.name, value);

/** A sweep overrides these, so loading one of its cells into Fit leaves its subject as it was. */
export const withoutValues = (settings: Settings, names: string[]): Settings =>
  names.reduce((rest, name) => withValue(rest, findTunable(settings, name), undefined), settings);

/** The same for equal data, whatever the order of its fields. */
export const keyOf = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Everything that the proposed ranges depend on. */
export function shapeKey({ target, task, features }: Problem, settings: Settings): string {
  const names = tunables(settings).map(({ name }) => name);
  const { model, kernel, scale } = withoutValues(settings, names);
  return keyOf([target, task, features, model, kernel, scale]);
}
