/** An SVM in three files: LIBSVM's model, the ranges for svm-scale, and the names behind the numbers. */
import { parseKernel } from '../kernels/parse';
import { findLearner } from '../learners/catalog';
import type { Model } from '../learners/model';
import { isTargetLogged } from '../learners/problem';
import { isLogged } from '../preprocess/encoder';
import { dataError } from '../runtime/errors';
import { quote } from '../runtime/wording';
import type { ExportFormat } from './format';
import { featuresOf, rangeLines, rangeObstacle } from './libsvm/features';
import { toLibsvmKernel } from './libsvm/kernel';
import { labelsOf, modelLines, type SvmType, type Translation } from './libsvm/model-text';
import { provenance } from './provenance';

const SVM_TYPES: Record<string, SvmType | undefined> = {
  svm: 'c_svc',
  svr: 'epsilon_svr',
  'one-class': 'one_class',
};

/** What svm-predict prints for an outlier and an inlier. */
const ONE_CLASS_SIGNS = [-1, 1];

function regressionObstacle({ problem, intervals }: Model): string | null {
  if (isTargetLogged(problem))
    return `The model predicts the logarithm of ${quote(problem.target)}, which svm-predict cannot undo. Take it in the data file instead, and fit again.`;
  return intervals ? 'LIBSVM cannot give prediction intervals. Fit without them.' : null;
}

function probabilityObstacle({ calibration, classes, settings }: Model): string | null {
  if (!calibration) return null;
  if (classes.length > 2)
    return 'With more than two classes LIBSVM only approximates these probabilities, so its labels could differ. Fit without probabilities.';
  if ((settings.threshold ?? 0.5) !== 0.5)
    return 'LIBSVM always cuts probabilities at 0.5. Remove the threshold, or fit without probabilities.';
  return null;
}

/** The model's parts in LIBSVM's terms, or the reason that it has none. */
function translate(model: Model): Translation | string {
  const { vectors } = model.machine;
  const learner = findLearner(model.settings.model);
  const type = SVM_TYPES[learner.name];
  if (!type || !vectors) return `LIBSVM holds only SVMs, and ${quote(learner.label)} is not one.`;
  const kernel = toLibsvmKernel(parseKernel(model.settings.kernel));
  if (typeof kernel === 'string') return kernel;
  const logged = model.encoder.columns.find(isLogged);
  if (logged)
    return `The model takes the logarithm of ${quote(logged.name)}, which svm-scale cannot do. Take it in the data file instead, and fit again.`;
  const features = featuresOf(model.encoder, kernel.header.kernel_type === 'rbf');
  return (
    probabilityObstacle(model) ??
    regressionObstacle(model) ??
    rangeObstacle(features) ?? { type, vectors, kernel, features }
  );
}

const textFile = (suffix: string, lines: string[]) => ({
  suffix,
  bytes: new TextEncoder().encode(`${lines.join('\n')}\n`),
});

export const libsvm: ExportFormat = {
  name: 'libsvm',
  label: 'LIBSVM',
  description: 'A model for svm-predict, with its scaling for svm-scale and its names in files beside it.',
  extension: 'model',
  obstacle(model) {
    const parts = translate(model);
    return typeof parts === 'string' ? parts : null;
  },
  write(_job, model, { version }) {
    const parts = translate(model);
    if (typeof parts === 'string') throw dataError(parts);
    const { type, features } = parts;
    const labels = type === 'one_class' ? ONE_CLASS_SIGNS : labelsOf(model.classes);
    const names = {
      classes: labels.map((label, index) => ({ label, name: model.classes[index] })),
      features: features.map(({ meaning }, index) => ({ index: index + 1, ...meaning })),
      provenance: provenance(model, version),
    };
    return [
      textFile('', modelLines(model, parts)),
      textFile('.range', rangeLines(features)),
      textFile('.names.json', [JSON.stringify(names, null, 2)]),
    ];
  },
};
