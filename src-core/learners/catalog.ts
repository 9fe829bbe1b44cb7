import { checkParameter } from '../kernels/parameter';
import { parseKernel } from '../kernels/parse';
import { usageError } from '../runtime/errors';
import { quote } from '../runtime/wording';
import { kernelRidge } from './kernel-ridge';
import type { Learner } from './learner';
import type { TaskKind } from './problem';
import { ridge } from './ridge';
import type { Settings } from './settings';
import { svm } from './svm';

export type { Learner } from './learner';

export const learners: Learner[] = [svm, kernelRidge, ridge];

export function findLearner(name: string): Learner {
  const learner = learners.find((candidate) => candidate.name === name);
  if (learner) return learner;
  throw usageError(
    `There is no model ${quote(name)}. The models are ${learners.map((known) => known.name).join(', ')}.`,
  );
}

/** Rows up to which the kernel model gives a first picture within seconds. */
const QUICK_ROWS = { classification: 60_000, regression: 10_000 };

export function defaultSettings(task: TaskKind, rows: number): Settings {
  const kernelModel = task === 'classification' ? svm : kernelRidge;
  return {
    model: (rows <= QUICK_ROWS[task] ? kernelModel : ridge).name,
    kernel: 'gaussian',
    parameters: {},
    scale: 'standard',
    intercept: true,
    classWeight: 'none',
    seed: 0,
  };
}

/** Everything that can be wrong with settings before any data is seen. */
export function checkSettings(settings: Settings): void {
  const learner = findLearner(settings.model);
  for (const parameter of learner.parameters) {
    if (parameter.name in settings.parameters) checkParameter(parameter, settings.parameters[parameter.name]);
  }
  if (learner.usesKernel) parseKernel(settings.kernel);
}
