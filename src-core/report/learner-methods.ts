/** The methods paragraph's sentences that belong to one learner, or to prediction intervals. */
import type { Model } from '../learners/model';
import { counted } from '../runtime/wording';
import { formatValue } from '../views/format';
import { sentences, unbroken } from './layout';

const LIKELIHOOD = `the mean negative log-likelihood plus ${unbroken('λ‖f‖²')}`;

export const OBJECTIVES: Record<string, string> = {
  svm: `a support vector machine, minimising ${unbroken('½‖w‖² + C Σ ξᵢ')}`,
  krr: `kernel ridge regression, minimising ${unbroken('(1/n) Σ (yᵢ − f(xᵢ) − b)² + λ‖f‖²')}`,
  ridge: `ridge regression, minimising ${unbroken('(1/n) Σ (yᵢ − w·xᵢ − b)² + λ‖w‖²')}`,
  svr: `support vector regression, minimising ${unbroken('½‖w‖² + C Σ max(0, |yᵢ − f(xᵢ) − b| − ε)')}`,
  logistic: `kernel logistic regression, minimising ${LIKELIHOOD}`,
  poisson: `kernel Poisson regression with a logarithmic link, minimising ${LIKELIHOOD}`,
  perceptron: 'a kernel perceptron',
  'one-class': `a one-class support vector machine, minimising ${unbroken('½ αᵀKα')} subject to ${unbroken('0 ≤ αᵢ ≤ 1')} and ${unbroken('Σ αᵢ = νn')}`,
  gp: 'Gaussian process regression with independent Gaussian noise',
};

/** How an unset parameter follows the targets, by learner. */
export const TARGET_RULES: Record<string, Record<string, string> | undefined> = {
  svr: {
    C: 'C = the target’s standard deviation',
    epsilon: 'ε = a tenth of the target’s standard deviation',
  },
};

function perceptronSentence(mistakes: number[], converged: boolean): string {
  const epochs = counted(mistakes.length, 'epoch');
  const ending = converged
    ? `it made no mistake in the last of ${epochs}`
    : `it still made mistakes after ${epochs}, so its weights were averaged over all steps wherever two classes were not parted`;
  return `Each epoch visited the rows in a new seeded order, and ${ending}.`;
}

export function solverSentences({ report, settings, classes, machine }: Model): string {
  const { svm, newton, perceptron, gp, solver, converged } = report;
  return sentences(
    svm &&
      `It was solved by ${solver === 'SMO' ? 'sequential minimal optimisation' : solver} to a tolerance of ${formatValue(settings.parameters.tolerance)}${converged ? '' : ', which the final fit did not reach'}.`,
    newton &&
      `It was solved by Newton’s method with step halving${converged ? '' : ', which did not converge in the final fit'}.`,
    machine.link === 'logit' &&
      `Class probabilities were the model’s own, by ${classes.length > 2 ? 'softmax over one function for each class' : 'the logistic function'}.`,
    perceptron && perceptronSentence(perceptron.mistakes, converged),
    gp &&
      `Its prior mean was ${settings.intercept ? 'the training mean' : '0'}. ${settings.refine ? 'The kernel’s parameters and the noise were' : 'Any kernel parameter or noise that was not given was'} fitted by maximising the marginal likelihood, anew for each fit; in the final fit its logarithm was ${formatValue(gp.logMarginalLikelihood)}.`,
  );
}

const RESIDUALS = {
  absolute: 'absolute residuals',
  log: 'absolute residuals of the logarithm',
  poisson: 'absolute Pearson residuals',
};

export function intervalSentence({ intervals }: Model): string | undefined {
  if (!intervals) return undefined;
  const level = `${formatValue(100 * intervals.level)}%`;
  return intervals.method === 'posterior'
    ? `The ${level} prediction intervals are those of the posterior, including the noise.`
    : `The ${level} prediction intervals are conformal, from the ${RESIDUALS[intervals.scale]} of ${counted(intervals.rows, 'held-out row')}.`;
}
