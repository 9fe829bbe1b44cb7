/** The kernel perceptron, one against one: a machine for each pair of classes, and a vote. */
import { selectGram, type Gram } from '../gram/gram';
import { indicesWhere, largest, pick, pickIndices, sum, tabulate } from '../linalg/vectors';
import { defineTask } from '../runtime/job';
import { counted } from '../runtime/wording';
import { solvePerceptron } from '../solvers/perceptron';
import { cacheCost } from './cost';
import { classPairs } from './decide';
import type { Learner, Solution, Training } from './learner';
import type { Output } from './model';

interface PairWork extends Pick<Training, 'targets' | 'seed'> {
  gram: Gram;
  pairs: [number, number][];
  epochs: number;
}

interface PairFit {
  output: Output;
  mistakes: number[];
}

const fitPair = defineTask('perceptron-pair', (job, work: PairWork, index): PairFit => {
  const { gram, targets, pairs, epochs, seed } = work;
  const [first, second] = pairs[index];
  const rows = indicesWhere(targets.length, (row) => targets[row] === first || targets[row] === second);
  const signs = tabulate(rows.length, (i) => (targets[rows[i]] === second ? 1 : -1));
  // A pair with one class absent always votes for the other.
  if (!signs.includes(1) || !signs.includes(-1)) {
    const output = { bias: signs.at(0) ?? -1, indices: new Int32Array(0), weights: new Float64Array(0) };
    return { output, mistakes: [0] };
  }
  return job.heap.scope(() => {
    const own = rows.length === targets.length ? gram : selectGram(job, gram, rows);
    const { weights, bias, mistakes } = solvePerceptron(job, own, signs, epochs, seed);
    const kept = indicesWhere(rows.length, (i) => weights[i] !== 0);
    return { output: { bias, indices: pickIndices(rows, kept), weights: pick(weights, kept) }, mistakes };
  });
});

function combine(fits: PairFit[]): Solution {
  const epochs = largest(fits.map(({ mistakes }) => mistakes.length));
  const mistakes = Array.from({ length: epochs }, (_, epoch) =>
    sum(fits.map((fit) => fit.mistakes[epoch] ?? 0)),
  );
  const storedRows = new Set(fits.flatMap(({ output }) => [...output.indices])).size;
  const converged = mistakes[epochs - 1] === 0;
  const warning = `Not converged: the perceptron still made mistakes after ${counted(epochs, 'epoch')}, so the model is its average over all steps. The classes may not be separable with this kernel.`;
  return {
    outputs: fits.map(({ output }) => output),
    decision: 'one-vs-one',
    report: {
      solver: 'Perceptron',
      converged,
      perceptron: { mistakes, storedRows },
      warnings: converged ? [] : [warning],
    },
  };
}

const MOST_LISTED = 12;

/** "31, 12, 4, 0", with the middle of a long run left out. */
export const mistakesText = (mistakes: number[]): string =>
  (mistakes.length > MOST_LISTED
    ? [...mistakes.slice(0, MOST_LISTED - 3), '…', ...mistakes.slice(-2)]
    : mistakes
  ).join(', ');

export const perceptron: Learner = {
  name: 'perceptron',
  label: 'Perceptron',
  help: 'Goes through the rows again and again, and corrects itself at each mistake.',
  tasks: ['classification'],
  usesKernel: true,
  parameters: [
    {
      name: 'epochs',
      symbol: 'Epochs',
      help: 'The most passes over the rows; it stops sooner after a pass without a mistake.',
      domain: 'positive-integer',
      range: [1, 200],
      log: false,
      default: () => 50,
      sweep: () => [1, 3, 10, 30, 100],
    },
  ],
  options: ['probabilities'],
  cost: cacheCost,

  solve(job, { targets, classes, seed }, path, gram) {
    const pairs = classPairs(classes.length);
    return path.map(({ epochs }) =>
      combine(job.parallel(fitPair, { gram, targets, pairs, epochs, seed }, pairs.length)),
    );
  },
};
