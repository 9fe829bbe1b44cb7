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

function checkThreshold({ threshold, probabilities }: Settings, classes?: string[]): void {
  if (threshold === undefined) return;
  if (classes && classes.length !== 2) {
    const found = classes.length === 0 ? 'this is a regression' : `the target has ${classes.length}`;
    throw usageError(`A threshold needs exactly two classes, and ${found}.`);
  }
  if (!Number.isFinite(threshold))
    throw usageError(`The threshold must be a finite number, not ${threshold}.`);
  if (probabilities && !(threshold > 0 && threshold < 1)) {
    throw usageError(`With probabilities, the threshold must be above 0 and below 1, not ${threshold}.`);
  }
}

/** Everything that can be wrong with settings before any row is seen. `classes` is empty for regression. */
export function checkSettings(settings: Settings, classes?: string[]): void {
  const learner = findLearner(settings.model);
  for (const parameter of learner.parameters) {
    if (parameter.name in settings.parameters) checkParameter(parameter, settings.parameters[parameter.name]);
  }
  if (learner.usesKernel) parseKernel(settings.kernel);
  checkThreshold(settings, classes);
}
