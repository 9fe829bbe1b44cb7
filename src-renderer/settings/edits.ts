/** Changes to settings, each giving new settings. */
import { kernelTerms, printKernel } from '@core/kernels/expression';
import { parseKernel } from '@core/kernels/parse';
import { findLearner } from '@core/learners/catalog';
import type { Settings } from '@core/learners/settings';

/** The settings of the last fit: as they were asked for, and with the defaults resolved. */
export interface LastFit {
  asked: Settings;
  resolved: Settings;
}

type Numbers = Record<string, number>;

/** Undefined returns the number to its default. */
export function withNumber(numbers: Numbers, name: string, value: number | undefined): Numbers {
  const changed = { ...numbers };
  if (value === undefined) delete changed[name];
  else changed[name] = value;
  return changed;
}

/** Undefined returns to predicting the likelier class. */
export function withThreshold(settings: Settings, threshold: number | undefined): Settings {
  const changed = { ...settings, threshold };
  if (threshold === undefined) delete changed.threshold;
  return changed;
}

/** A threshold on scores means nothing for probabilities, nor the other way round. */
export const withProbabilities = (settings: Settings, probabilities: boolean): Settings => ({
  ...withThreshold(settings, undefined),
  probabilities,
});

/** A threshold is dropped, since each learner's scores have their own scale. */
export function withLearner(settings: Settings, model: string): Settings {
  const declared = findLearner(model).parameters.map(({ name }) => name);
  const kept = Object.entries(settings.parameters).filter(([name]) => declared.includes(name));
  return { ...withThreshold(settings, undefined), model, parameters: Object.fromEntries(kept) };
}

/** Undefined returns to the exact model. */
export function withCenters(settings: Settings, centers: number | undefined): Settings {
  const changed = { ...settings, centers };
  if (centers === undefined) delete changed.centers;
  return changed;
}

/** Undefined asks for no intervals. */
export function withInterval(settings: Settings, interval: number | undefined): Settings {
  const changed = { ...settings, interval };
  if (interval === undefined) delete changed.interval;
  return changed;
}

export const withApproximation = (
  settings: Settings,
  { model, centers }: { model: string; centers: number },
): Settings => withCenters(withLearner(settings, model), centers);

export const withParameter = (settings: Settings, name: string, value: number | undefined): Settings => ({
  ...settings,
  parameters: withNumber(settings.parameters, name, value),
});

export function withKernelParameter(
  settings: Settings,
  term: number,
  name: string,
  value: number | undefined,
): Settings {
  const kernel = parseKernel(settings.kernel);
  const edited = kernelTerms(kernel)[term];
  edited.parameters = withNumber(edited.parameters, name, value);
  return { ...settings, kernel: printKernel(kernel) };
}

/** The default that the last fit gave a learner's parameter, if it was left to choose one. */
export function resolvedParameter(
  settings: Settings,
  lastFit: LastFit | null,
  name: string,
): number | undefined {
  if (lastFit?.asked.model !== settings.model || name in lastFit.asked.parameters) return undefined;
  return lastFit.resolved.parameters[name];
}

/** The same for each term of the kernel. */
export function resolvedKernelParameters(settings: Settings, lastFit: LastFit | null): Numbers[] {
  if (!lastFit) return [];
  const [now, asked, resolved] = [settings, lastFit.asked, lastFit.resolved].map(({ kernel }) =>
    kernelTerms(parseKernel(kernel)),
  );
  return now.map(({ family }, term) => {
    if (resolved[term]?.family !== family) return {};
    const defaults = Object.entries(resolved[term].parameters).filter(
      ([name]) => !(name in (asked[term]?.parameters ?? {})),
    );
    return Object.fromEntries(defaults);
  });
}
