/** Finds the kernel and noise with the highest marginal likelihood: several starts on a few rows, then the best on more. */
import { TRANSFORM_COST } from '../../gram/gram';
import { pick, range } from '../../linalg/vectors';
import { selectEncoded } from '../../preprocess/encode';
import { jobPart, type Job } from '../../runtime/job';
import { createRandom } from '../../runtime/random';
import { counted } from '../../runtime/wording';
import { minimise, type Minimum, type Objective } from '../../solvers/lbfgs';
import type { Shape } from '../cost';
import type { Adapted, Given, Training } from '../learner';
import { negativeLogLikelihood, type Observed } from './likelihood';
import { findUnknowns, sumOf, type Unknowns } from './unknowns';

const SCOUTING_ROWS = 256;
const SEARCH_ROWS = 1000;
/** Random starts that are scored, the best of them that are followed, and their spread in the logarithm. */
const [DRAWN_STARTS, FOLLOWED_STARTS, SPREAD] = [24, 2, 2];
/** A number stays within this factor of its start. */
const REACH = 1e5;
const MOST_ITERATIONS = 300;
const USUAL_ITERATIONS = 25;
/** A later start must gain this much, so that rounding never chooses between equal optima. */
const CLEAR_GAIN = 1e-3;
const DIGITS = 5;

/** Multiply-adds of a usual search. An iteration factorises, inverts, and passes over the kernel a few times. */
export function searchWork({ rows, width }: Shape): number {
  const run = (size: number) => USUAL_ITERATIONS * (size ** 3 / 2 + 3 * size ** 2 * (width + TRANSFORM_COST));
  return (2 + FOLLOWED_STARTS) * run(Math.min(rows, SCOUTING_ROWS)) + run(Math.min(rows, SEARCH_ROWS));
}

/** By target, then by features, so that the same rows are drawn whatever the file's order. */
function sortedRows({ encoded, targets }: Observed): Int32Array {
  return range(targets.length).sort((a, b) => {
    if (targets[a] !== targets[b]) return targets[a] - targets[b];
    for (const input of encoded.inputs) {
      const entries = 'cells' in input ? input.cells : input.values;
      for (let k = 0; k < input.width; k++) {
        const [left, right] = [entries[a * input.width + k], entries[b * input.width + k]];
        if (left !== right) return left < right ? -1 : 1;
      }
    }
    return 0;
  });
}

function someRows({ encoded, targets, seed }: Training, most: number): Observed {
  if (targets.length <= most) return { encoded, targets };
  const rows = createRandom(seed).shuffle(sortedRows({ encoded, targets })).slice(0, most);
  return { encoded: selectEncoded(encoded, rows), targets: pick(targets, rows) };
}

const descend = (job: Job, objective: Objective, start: number[]) =>
  minimise(objective, start, {
    box: Math.log(REACH),
    iterations: MOST_ITERATIONS,
    onIteration: (done) => job.progress(done / (done + USUAL_ITERATIONS), 'Fitting the kernel'),
  });

/** The start itself, or with as much more noise as makes its covariance positive definite. */
function feasible(valueAt: (logs: number[]) => number, { list }: Unknowns, start: number[]): number[] {
  const noise = list.findIndex(({ part }) => part === null);
  const logs = [...start];
  while (noise >= 0 && logs[noise] + 1 < Math.log(REACH) && !Number.isFinite(valueAt(logs))) logs[noise]++;
  return logs;
}

function scout(job: Job, training: Training, unknowns: Unknowns): Minimum | null {
  const { objective, valueAt } = negativeLogLikelihood(job, someRows(training, SCOUTING_ROWS), unknowns);
  const random = createRandom(training.seed);
  const drawn = Array.from({ length: DRAWN_STARTS }, () => unknowns.list.map(() => SPREAD * random.normal()))
    .map((logs) => ({ logs, value: valueAt(logs) }))
    .filter(({ value }) => Number.isFinite(value))
    .sort((a, b) => a.value - b.value)
    .slice(0, FOLLOWED_STARTS);
  const origin = unknowns.list.map(() => 0);
  const starts = [feasible(valueAt, unknowns, origin), ...drawn.map(({ logs }) => logs)];
  return starts.reduce<Minimum | null>((best, start, index) => {
    const found = descend(jobPart(job, index / starts.length, (index + 1) / starts.length), objective, start);
    return found && found.value < (best?.value ?? Infinity) - CLEAR_GAIN ? found : best;
  }, null);
}

function search(job: Job, training: Training, unknowns: Unknowns, refine: boolean): Minimum | null {
  const isSmall = training.targets.length <= SCOUTING_ROWS;
  const scoutingShare = refine ? 0 : isSmall ? 1 : 0.3;
  const scouted = refine ? null : scout(jobPart(job, 0, scoutingShare), training, unknowns);
  if (isSmall && !refine) return scouted;
  const { objective, valueAt } = negativeLogLikelihood(job, someRows(training, SEARCH_ROWS), unknowns);
  const start = feasible(valueAt, unknowns, scouted?.at ?? unknowns.list.map(() => 0));
  return descend(jobPart(job, scoutingShare, 1), objective, start);
}

/** The targets are centred. */
export function searchKernel(job: Job, training: Training, given: Given): Adapted {
  const unknowns = findUnknowns(job, training, given);
  const settle = (logs: number[], converged: boolean, warnings: string[]): Adapted => {
    const { parts, noise } = unknowns.at(logs, (value) => Number(value.toPrecision(DIGITS)));
    return { kernel: sumOf(parts), parameters: { noise }, converged, warnings };
  };
  if (unknowns.list.length === 0) return settle([], true, []);
  const best = search(job, training, unknowns, given.refine);
  if (!best) {
    const origin = unknowns.list.map(() => 0);
    return settle(origin, false, [
      'The kernel could not be fitted at this noise, so its numbers are the defaults. Raise the noise, or leave it unset.',
    ]);
  }
  const warnings = best.converged
    ? []
    : [`The marginal likelihood was still rising after ${counted(MOST_ITERATIONS, 'iteration')}.`];
  if (training.targets.length > SEARCH_ROWS) {
    warnings.push(
      `The kernel and noise were fitted on ${counted(SEARCH_ROWS, 'random row')}. The predictions use all the rows.`,
    );
  }
  return settle(best.at, best.converged, warnings);
}
