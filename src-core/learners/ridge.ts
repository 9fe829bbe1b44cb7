import { range } from '../linalg/vectors';
import { numbersOf } from '../preprocess/encode';
import { requireMemory } from '../runtime/memory';
import { counted } from '../runtime/wording';
import { solveLeastSquares } from '../solvers/least-squares';
import type { Learner } from './learner';
import { ridgeLeaveOneOut } from './leave-one-out';
import { decisionFor, lambdaParameter, squaredLoss } from './squared-loss';

const SOLVERS = { primal: 'Cholesky (primal)', dual: 'Cholesky (dual)', qr: 'QR' };

export const ridge: Learner = {
  name: 'ridge',
  label: 'Ridge',
  help: 'A weighted sum of the features, with coefficients you can read.',
  tasks: ['regression', 'classification'],
  usesKernel: false,
  parameters: [lambdaParameter(1)],
  options: ['intercept', 'classWeight', 'probabilities'],
  leaveOneOut: ridgeLeaveOneOut,

  solve(job, training, path) {
    const { rows, inputs } = training.encoded;
    const { width } = inputs[0];
    const values = numbersOf(inputs[0]);
    const what = `Ridge on ${counted(rows, 'row')} and ${counted(width, 'feature')}`;
    requireMemory(
      job,
      8 * (2 * rows * width + Math.min(rows, width) ** 2),
      what,
      'Use fewer rows or features.',
    );
    const column = new Float64Array(rows);
    const feature = (j: number) => {
      for (let i = 0; i < rows; i++) column[i] = values[i * width + j];
      return column;
    };

    const solutions = solveLeastSquares(job, width, feature, squaredLoss(training, path));
    return solutions.map(({ fits, method, rank = width }) => {
      const warnings =
        rank < width
          ? [
              `Only ${rank} of the ${width} features are independent, so the fit was solved by QR for the smallest coefficients that give it.`,
            ]
          : [];
      return {
        outputs: fits.map((fit) => ({ ...fit, indices: range(width) })),
        decision: decisionFor(training),
        report: { solver: SOLVERS[method], converged: true, warnings },
      };
    });
  },
};
