/** An SVM in three files: LIBSVM's model, the ranges for svm-scale, and the names behind the numbers. */
import { parseKernel } from '../kernels/parse';
import { findLearner } from '../learners/catalog';
import type { Model } from '../learners/model';
import { svm } from '../learners/svm';
import { isLogged } from '../preprocess/encoder';
import { dataError } from '../runtime/errors';
import { quote } from '../runtime/wording';
import type { ExportFormat } from './format';
import { featuresOf, rangeLines, rangeObstacle } from './libsvm/features';
import { toLibsvmKernel } from './libsvm/kernel';
import { labelsOf, modelLines, type Translation } from './libsvm/model-text';
import { provenance } from './provenance';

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
  if (learner !== svm || !vectors)
    return `LIBSVM holds only SVMs, and this model is ${learner.label.toLowerCase()}.`;
  const kernel = toLibsvmKernel(parseKernel(model.settings.kernel));
  if (typeof kernel === 'string') return kernel;
  const logged = model.encoder.columns.find(isLogged);
  if (logged)
    return `The model takes the logarithm of ${quote(logged.name)}, which svm-scale cannot do. Take it in the data file instead, and fit again.`;
  const features = featuresOf(model.encoder, kernel.header.kernel_type === 'rbf');
  return probabilityObstacle(model) ?? rangeObstacle(features) ?? { vectors, kernel, features };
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
    const { features } = parts;
    const names = {
      classes: labelsOf(model.classes).map((label, index) => ({ label, name: model.classes[index] })),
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
