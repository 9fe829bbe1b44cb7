import { expand } from '../gram/expansion';
import { bindInputs } from '../kernels/bind';
import { parseKernel } from '../kernels/parse';
import { packPoints, withSparseRows } from '../kernels/points';
import { applyRule } from '../learners/decide';
import type { Model, Prediction } from '../learners/model';
import { predictEncoded } from '../learners/predict';
import type { Encoded } from '../preprocess/encoder';
import type { Job } from '../runtime/job';

/** As in `predictPath`: larger weights would magnify the digits that sparse distances lose. */
const MODEST_WEIGHT = 1000;

/**
 * Predicts batch after batch from stored rows that are packed once, in the caller's heap scope. `first` is the
 * number of rows before the batch.
 */
export function batchPredictor(job: Job, model: Model): (encoded: Encoded, first: number) => Prediction {
  const silent = { ...job, progress: () => {} };
  const alone = (encoded: Encoded, first: number) =>
    predictEncoded(silent, model, encoded, { rowNumber: (row) => first + row + 1 });
  const { vectors, outputs } = model.machine;
  if (!vectors) return alone;

  const { kernel } = bindInputs(parseKernel(model.settings.kernel), model.problem.features);
  const packed = packPoints(job, vectors);
  const isLarge = outputs.some(({ weights }) => weights.some((weight) => Math.abs(weight) > MODEST_WEIGHT));
  const basis = isLarge ? packed : withSparseRows(job, packed);
  return (encoded, first) =>
    job.heap.scope(() => {
      const sums = expand(
        silent,
        kernel,
        basis,
        outputs,
        withSparseRows(job, packPoints(job, encoded), basis),
      );
      const scores = outputs.map(({ bias }, index) => sums[index].map((sum) => sum + bias));
      // That names the row which overflows.
      if (!scores.every((score) => score.every(Number.isFinite))) return alone(encoded, first);
      const decided = { values: new Float64Array(encoded.rows), leads: new Float64Array(encoded.rows) };
      return { ...decided, scores, probabilities: applyRule(model, scores, decided) };
    });
}
