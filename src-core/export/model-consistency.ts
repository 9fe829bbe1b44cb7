/** Checks that the parts of a model read from a file fit together, since the inner loops trust every size. */
import { bindInputs } from '../kernels/bind';
import { familyOf } from '../kernels/catalog';
import { kernelTerms } from '../kernels/expression';
import { parseKernel } from '../kernels/parse';
import { residualScale } from '../learners/bounds';
import { checkSettings, findLearner } from '../learners/catalog';
import { MAX_CLASSES } from '../learners/dataset';
import { gaussianProcess } from '../learners/gp/gp';
import type { Model } from '../learners/model';
import { isTargetLogged } from '../learners/problem';
import { featureNames, inputColumns } from '../preprocess/encode';
import { isLearnedFrom } from '../preprocess/learn';
import { MercerError } from '../runtime/errors';

function inputsMatchKernel({ settings, problem, encoder, machine }: Model): boolean {
  const { usesKernel } = findLearner(settings.model);
  const { kernel, inputs } = bindInputs(
    parseKernel(usesKernel ? settings.kernel : 'linear'),
    problem.features,
  );
  return (
    usesKernel === (machine.vectors !== null) &&
    inputs.length === encoder.inputs.length &&
    inputs.every((input, index) => isLearnedFrom(encoder.inputs[index], input)) &&
    kernelTerms(kernel).every((term) =>
      familyOf(term).parameters.every(({ name }) => name in term.parameters),
    )
  );
}

function inputsHaveColumns({ encoder }: Model): boolean {
  return encoder.inputs.every(({ form, columns }, index) => {
    const found = inputColumns(encoder, index);
    return (
      found.length > 0 &&
      found.length === columns.length &&
      (form === 'text' || found.every(({ type }) => type !== 'text'))
    );
  });
}

function vectorsMatchInputs({ encoder, machine: { vectors } }: Model): boolean {
  if (!vectors) return true;
  return (
    vectors.inputs.length === encoder.inputs.length &&
    vectors.inputs.every(
      (input, index) =>
        input.width === featureNames(encoder, index).length &&
        'cells' in input === (encoder.inputs[index].form === 'text') &&
        ('cells' in input ? input.cells : input.values).length === vectors.rows * input.width &&
        input.width > 0,
    )
  );
}

function outputsMatchClasses({ problem, classes, machine: { decision, outputs } }: Model): boolean {
  const count = classes.length;
  if (problem.task === 'regression') return decision === 'value' && count === 0 && outputs.length === 1;
  const expected = { value: -1, 'one-vs-one': (count * (count - 1)) / 2, 'one-vs-rest': count };
  if (count === 2 && decision !== 'one-vs-one') return false;
  return count >= 2 && count <= MAX_CLASSES && outputs.length === expected[decision];
}

function weightsMatchBasis({ encoder, machine: { vectors, outputs } }: Model): boolean {
  const basis = vectors ? vectors.rows : featureNames(encoder, 0).length;
  return outputs.every(
    ({ indices, weights }) => indices.length === weights.length && indices.every((index) => index < basis),
  );
}

function calibrationMatchesOutputs({ calibration, settings, classes, machine }: Model): boolean {
  if (!calibration) return true;
  return (
    settings.probabilities === true &&
    classes.length > 0 &&
    calibration.sigmoids.length === machine.outputs.length &&
    calibration.sigmoids.some(({ slope }) => slope > 0)
  );
}

function linkMatchesTask({ machine: { link, decision }, classes, calibration }: Model): boolean {
  if (link !== 'logit') return link === undefined || decision === 'value';
  return !calibration && (classes.length === 2 || decision === 'one-vs-rest');
}

function intervalsMatchMachine(model: Model): boolean {
  const { intervals, problem, settings, machine } = model;
  if (!intervals) return true;
  if (problem.task !== 'regression') return false;
  if (intervals.method === 'conformal') return intervals.scale === residualScale(model);
  return settings.model === gaussianProcess.name && machine.vectors?.rows === model.training.rows;
}

function logsMatchColumns({ problem, encoder }: Model): boolean {
  if (isTargetLogged(problem) && problem.task !== 'regression') return false;
  const logs = new Set(problem.logs);
  return encoder.columns.every((column) => {
    if (!('median' in column)) return column.type === 'text' || !logs.has(column.name);
    const { name, type, log, min, median, max } = column;
    return log ? logs.has(name) && type === 'number' && Math.min(min, median, max) > 0 : !logs.has(name);
  });
}

const CHECKS: [(model: Model) => boolean, string][] = [
  [inputsMatchKernel, 'its kernel does not match its inputs.'],
  [inputsHaveColumns, 'its inputs do not match its columns.'],
  [logsMatchColumns, 'its logarithms do not match its columns.'],
  [vectorsMatchInputs, 'its stored rows do not match its columns.'],
  [outputsMatchClasses, 'its outputs do not match its classes.'],
  [weightsMatchBasis, 'its weights do not match its stored rows or features.'],
  [linkMatchesTask, 'its link does not match its outputs.'],
  [intervalsMatchMachine, 'its intervals do not match its model.'],
  [calibrationMatchesOutputs, 'its calibration does not match its settings and outputs.'],
];

/** The first thing wrong, as the end of a sentence. */
export function findInconsistency(model: Model): string | undefined {
  try {
    checkSettings(model.settings, model.classes);
    return CHECKS.find(([holds]) => !holds(model))?.[1];
  } catch (error) {
    if (error instanceof MercerError) return error.message;
    throw error;
  }
}
