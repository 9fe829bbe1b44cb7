import { counted } from '../runtime/wording';
import { solveKernelLeastSquares } from '../solvers/kernel-least-squares';
import type { Learner } from './learner';
import { kernelRidgeLeaveOneOut } from './leave-one-out';
import { decisionFor, lambdaParameter, squaredLoss } from './squared-loss';

const fallbackWarning = (rank: number, rows: number) =>
  `The kernel matrix is nearly singular at this lambda (its rank is ${rank} on ${counted(rows, 'row')}), ` +
  'so the fit fell back to pivoted Cholesky, which gives the stable, minimum-norm answer.';

export const kernelRidge: Learner = {
  name: 'krr',
  label: 'Kernel ridge',
  help: 'A smooth function that stays close to every row.',
  tasks: ['regression', 'classification'],
  usesKernel: true,
  parameters: [lambdaParameter(0.1)],
  options: ['intercept', 'classWeight', 'probabilities'],
  leaveOneOut: kernelRidgeLeaveOneOut,

  solve: (job, training, path, gram) =>
    solveKernelLeastSquares(job, gram, squaredLoss(training, path)).map(({ fits, rank }) => {
      const report =
        rank === undefined
          ? { solver: 'Cholesky', warnings: [] }
          : { solver: 'Pivoted Cholesky', warnings: [fallbackWarning(rank, gram.points.count)] };
      return { outputs: fits, decision: decisionFor(training), report: { ...report, converged: true } };
    }),
};
