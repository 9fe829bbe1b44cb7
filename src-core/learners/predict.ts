import { expand } from '../gram/expansion';
import { TRANSFORM_COST } from '../gram/gram';
import { kernelTerms } from '../kernels/expression';
import { parseKernel } from '../kernels/parse';
import { familyOf } from '../kernels/catalog';
import { packPoints, withSparseRows } from '../kernels/points';
import { namingRows } from '../kernels/row-fault';
import { sum } from '../linalg/vectors';
import { encode, featureNames, numbersOf } from '../preprocess/encode';
import type { Encoded } from '../preprocess/encoder';
import { dataError } from '../runtime/errors';
import { checkCancelled, type Job } from '../runtime/job';
import type { Table } from '../table/table';
import { bounder } from './bounds';
import { applyRule, hasProbabilities } from './decide';
import type { Model, Output, Prediction } from './model';
import { modelKernel } from './model-kernel';

/** Scores and multiply-adds a batch: enough to keep every thread busy, few enough to report progress. */
const BATCH_SCORES = 2 ** 20;
const BATCH_WORK = 2e9;
/** A feature map may make thousands of numbers of each row. */
const BATCH_MAPPED_ROWS = 512;

const hasFeatureMap = ({ settings }: Model) =>
  kernelTerms(parseKernel(settings.kernel)).some((term) => familyOf(term).group === 'maps');

/** Larger weights would magnify the digits that sparse distances lose. */
const MODEST_WEIGHT = 1000;

/** Multiply-adds a row. */
export function predictionCost({ machine: { vectors, outputs }, calibration, classes }: Model): number {
  const kernelCost = vectors
    ? vectors.rows * (sum(vectors.inputs.map(({ width }) => width)) + TRANSFORM_COST)
    : 0;
  // Coupling solves a system of the classes' size, in scalar code.
  const couplingCost = calibration && outputs.length > classes.length ? 2 * classes.length ** 3 : 0;
  return kernelCost + couplingCost + sum(outputs.map(({ indices }) => indices.length));
}

function linearSums(
  { indices, weights }: Output,
  { inputs }: Encoded,
  first: number,
  count: number,
): Float64Array {
  const values = numbersOf(inputs[0]);
  const sums = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const start = (first + row) * inputs[0].width;
    for (let t = 0; t < indices.length; t++) sums[row] += weights[t] * values[start + indices[t]];
  }
  return sums;
}

/** From a run of rows to each output's sum without its bias. */
type Summer = (encoded: Encoded, first: number, count: number) => Float64Array[];

function summer(job: Job, model: Model, outputs: Output[]): Summer {
  const { vectors } = model.machine;
  if (!vectors)
    return (encoded, first, count) => outputs.map((output) => linearSums(output, encoded, first, count));
  const kernel = modelKernel(model);
  const dense = packPoints(job, kernel, vectors);
  const isModest = outputs.every(({ weights }) =>
    weights.every((weight) => Math.abs(weight) <= MODEST_WEIGHT),
  );
  const basis = isModest ? withSparseRows(job, dense) : dense;
  return (encoded, first, count) =>
    expand(
      job,
      kernel,
      basis,
      outputs,
      withSparseRows(job, packPoints(job, kernel, encoded, first, count), basis),
    );
}

export interface PredictOptions {
  /** Whether to keep every output's scores, of which many classes have hundreds a row. */
  scores?: boolean;
  /** Whether a vote must find its leads; if not, they may be left empty. */
  leads?: boolean;
  /** Whether to give the bounds of a model that has intervals. A Gaussian process's cost n² a row. */
  bounds?: boolean;
  /** What to call a row in a message; its place among those given, counting from 1, by default. */
  rowNumber?: (index: number) => number;
}

function predictWith(
  job: Job,
  models: Model[],
  sumsOf: Summer,
  encoded: Encoded,
  options: PredictOptions = {},
): Prediction[] {
  const { rows } = encoded;
  const { scores: keepsScores = true, leads: wantsLeads = true, rowNumber = (index) => index + 1 } = options;
  const outputs = models.flatMap(({ machine }) => machine.outputs);
  const column = () => new Float64Array(rows);
  const predictions = models.map(({ machine, calibration, classes }) => ({
    values: column(),
    leads:
      wantsLeads || calibration || machine.decision !== 'one-vs-one' || classes.length === 2
        ? column()
        : new Float64Array(0),
    scores: keepsScores ? machine.outputs.map(column) : [],
    probabilities: hasProbabilities({ calibration, machine }) ? classes.map(column) : null,
  }));
  const mostRows = hasFeatureMap(models[0]) ? BATCH_MAPPED_ROWS : BATCH_SCORES / outputs.length;
  const batch = Math.max(256, Math.floor(Math.min(mostRows, BATCH_WORK / predictionCost(models[0]))));

  for (let first = 0; first < rows; first += batch) {
    checkCancelled(job);
    const end = Math.min(rows, first + batch);
    job.heap.scope(() => {
      const namesOf = (input: number) => featureNames(models[0].encoder, input);
      const sums = namingRows(rowNumber, namesOf, () => sumsOf(encoded, first, end - first));
      const numberOf = (row: number) => rowNumber(first + row);
      outputs.forEach(({ bias }, index) => addBias(sums[index], bias, numberOf));
      models.forEach((model, index) => {
        const { values, leads, scores, probabilities } = predictions[index];
        const own = sums.splice(0, model.machine.outputs.length);
        scores.forEach((score, output) => score.set(own[output], first));
        const found = applyRule(model, own, {
          values: values.subarray(first, end),
          leads: leads.subarray(first, end),
        });
        checkFinite(values.subarray(first, end), numberOf);
        found?.forEach((column, label) => probabilities?.[label].set(column, first));
      });
    });
    job.progress(end / rows);
  }
  return predictions;
}

function checkFinite(values: Float64Array, rowNumber: (index: number) => number): void {
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row])) continue;
    throw dataError(
      `Row ${rowNumber(row)} lies so far outside the training data that its prediction overflows.`,
    );
  }
}

function addBias(sums: Float64Array, bias: number, rowNumber: (index: number) => number): void {
  let total = 0;
  for (let row = 0; row < sums.length; row++) total += sums[row] += bias;
  if (!Number.isFinite(total)) checkFinite(sums, rowNumber);
}

/** For models from one `fitPath`, which share their stored rows. Those are packed once, in the caller's heap scope. */
export function pathPredictor(job: Job, models: Model[], { bounds }: Pick<PredictOptions, 'bounds'> = {}) {
  // A Gaussian process fits another kernel at each step.
  const isOneKernel = models.every(({ settings }) => settings.kernel === models[0].settings.kernel);
  const groups = (isOneKernel ? [models] : models.map((model) => [model])).map((group) => {
    const outputs = group.flatMap(({ machine }) => machine.outputs);
    return { group, sumsOf: summer(job, group[0], outputs) };
  });
  const bounders = bounds ? models.map((model) => bounder(job, model)) : [];
  return (encoded: Encoded, options?: Omit<PredictOptions, 'bounds'>): Prediction[] =>
    groups
      .flatMap(({ group, sumsOf }) => predictWith(job, group, sumsOf, encoded, options))
      .map((prediction, step) => {
        const found = bounders.at(step)?.(encoded, prediction.values);
        return found ? { ...prediction, bounds: found } : prediction;
      });
}

export const predictPath = (
  job: Job,
  models: Model[],
  encoded: Encoded,
  options?: PredictOptions,
): Prediction[] => job.heap.scope(() => pathPredictor(job, models, options)(encoded, options));

export const predictEncoded = (
  job: Job,
  model: Model,
  encoded: Encoded,
  options?: PredictOptions,
): Prediction => predictPath(job, [model], encoded, options)[0];

export function predictRows(
  job: Job,
  model: Model,
  table: Table,
  rows: Int32Array,
  options: Omit<PredictOptions, 'rowNumber'> = {},
): Prediction & { warnings: string[] } {
  const { encoded, warnings } = encode(model.encoder, table, rows);
  return {
    ...predictEncoded(job, model, encoded, { ...options, rowNumber: (index) => rows[index] + 1 }),
    warnings,
  };
}
