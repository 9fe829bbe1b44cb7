/** Settings and training rows in, a model out. Preprocessing and defaults are learned from those rows alone. */
import { createGram } from '../gram/gram';
import { bindInputs, resolveDefaults } from '../kernels/bind';
import { printKernel } from '../kernels/expression';
import { parseKernel } from '../kernels/parse';
import { packPoints } from '../kernels/points';
import { pick, range } from '../linalg/vectors';
import { encode, featureNames, selectEncoded } from '../preprocess/encode';
import type { Encoded } from '../preprocess/encoder';
import { learnEncoder } from '../preprocess/learn';
import { dataError, usageError } from '../runtime/errors';
import type { Job } from '../runtime/job';
import { requireMemory } from '../runtime/memory';
import { counted } from '../runtime/wording';
import { checkSettings, findLearner } from './catalog';
import type { Dataset } from './dataset';
import type { Solution, Training } from './learner';
import type { Machine, Model } from './model';
import type { Settings } from './settings';

export interface Fit {
  model: Model;
  /** For each training row, a value of SUPPORT. */
  support: Uint8Array;
}

/** n / (classes × rows in the class), so that every class weighs the same in total. */
function balancedWeights(targets: Float64Array): Float64Array {
  const counts = new Map<number, number>();
  for (const target of targets) counts.set(target, (counts.get(target) ?? 0) + 1);
  return targets.map((target) => targets.length / (counts.size * (counts.get(target) ?? 1)));
}

/** Stores only the training rows that some output uses. */
function kernelMachine({ outputs, decision }: Solution, encoded: Encoded): Machine {
  const place = new Int32Array(encoded.rows).fill(-1);
  for (const { indices } of outputs) for (const row of indices) place[row] = 0;
  const used = range(encoded.rows).filter((row) => place[row] === 0);
  used.forEach((row, index) => (place[row] = index));
  return {
    vectors: selectEncoded(encoded, used),
    outputs: outputs.map((output) => ({ ...output, indices: output.indices.map((row) => place[row]) })),
    decision,
  };
}

export function fitModel(job: Job, dataset: Dataset, settings: Settings, rows = dataset.rows): Fit {
  const { table, problem, classes } = dataset;
  checkSettings(settings);
  const learner = findLearner(settings.model);
  if (!learner.tasks.includes(problem.task)) throw usageError(`${learner.label} cannot do ${problem.task}.`);

  // A learner without a kernel sees what the linear kernel sees.
  const bound = bindInputs(parseKernel(learner.usesKernel ? settings.kernel : 'linear'), problem.features);
  const intercept = settings.intercept || !learner.options.includes('intercept');
  // An intercept absorbs any shift of a linear kernel's inputs, and x·z far from 0 would lose its digits.
  const isShiftable =
    intercept && learner.usesKernel && bound.kernel.kind === 'term' && bound.kernel.family === 'linear';
  const encoder = learnEncoder(
    table,
    rows,
    bound.inputs,
    isShiftable && settings.scale === 'none' ? 'centre' : settings.scale,
  );
  const width = encoder.inputs.reduce((total, _, input) => total + featureNames(encoder, input).length, 0);
  const what = `Encoding ${counted(rows.length, 'row')} as ${counted(width, 'feature')}`;
  requireMemory(job, 3 * 8 * rows.length * width, what, 'Leave out the columns that have the most levels.');
  const { encoded } = encode(encoder, table, rows);
  const kernel = resolveDefaults(bound.kernel, encoded);

  const targets = pick(dataset.targets, rows);
  const isWeighted =
    classes.length > 0 && learner.options.includes('classWeight') && settings.classWeight !== 'none';
  const training: Training = {
    encoded,
    targets,
    classes,
    intercept,
    weights: isWeighted ? balancedWeights(targets) : undefined,
  };
  const parameters = Object.fromEntries(
    learner.parameters.map((parameter) => [
      parameter.name,
      settings.parameters[parameter.name] ?? parameter.default(rows.length),
    ]),
  );

  const [solution] = learner.usesKernel
    ? job.heap.scope(() =>
        learner.solve(job, training, [parameters], createGram(job, kernel, packPoints(job, encoded))),
      )
    : learner.solve(job, training, [parameters]);
  const { outputs, decision, report } = solution;
  if (!outputs.every(({ bias, weights }) => Number.isFinite(bias) && weights.every(Number.isFinite))) {
    const names = learner.parameters.filter(({ advanced }) => !advanced).map(({ name }) => name);
    throw dataError(`The fit overflowed. Scale the features, or use a less extreme ${names.join(' or ')}.`);
  }

  const model: Model = {
    problem,
    settings: { ...settings, kernel: printKernel(kernel), parameters, intercept },
    classes,
    encoder,
    machine: learner.usesKernel ? kernelMachine(solution, encoded) : { vectors: null, outputs, decision },
    training: { source: table.name, rows: rows.length, rowsWithoutTarget: table.rows - dataset.rows.length },
    report,
    validation: null,
  };
  return { model, support: solution.support ?? new Uint8Array(rows.length) };
}
