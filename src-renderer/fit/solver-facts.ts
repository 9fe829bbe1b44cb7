/** What each kind of solver reports, as rows for the Fit screen. */
import type { FitReport } from '@core/learners/model';
import type { FitResult } from '@core/protocol/calls';
import { sum } from '@core/linalg/vectors';
import { centersText } from '@core/views/model-names';
import type { Fact } from '../ui/Facts.svelte';
import { formatCount, formatDuration, formatValue } from '../ui/format';

const SVM_HELP: Record<string, { support: string; free: string; objective: string }> = {
  svm: {
    support: 'The rows that the boundary rests on.',
    free: 'Free ones lie on the margin; bounded ones inside it or beyond.',
    objective: '½‖w‖² + C Σ ξ, summed over pairs of classes.',
  },
  svr: {
    support: 'The rows that the function rests on.',
    free: 'Free ones lie on the edge of the tube; bounded ones outside it.',
    objective: '½‖w‖² + C Σ ξ, where ξ is the distance beyond the tube.',
  },
  'one-class': {
    support: 'The rows that the boundary rests on.',
    free: 'Free ones lie on the boundary; bounded ones outside it.',
    objective: '½ αᵀKα, with each α from 0 to 1 and Σ α = νn.',
  },
};

function svmFacts(svm: NonNullable<FitReport['svm']>, model: string): Fact[] {
  const help = SVM_HELP[model];
  const margin = {
    name: 'Margin',
    value: formatValue(svm.margin ?? NaN),
    help: '1/‖w‖, for the closest pair of classes.',
  };
  return [
    { name: 'Support vectors', value: formatCount(svm.supportVectors), help: help.support },
    {
      name: 'Free / bounded',
      value: `${formatCount(svm.free)} / ${formatCount(svm.bounded)}`,
      help: help.free,
    },
    ...(model === 'svm' ? [margin] : []),
    { name: 'Objective', value: formatValue(svm.objective, 6), help: help.objective },
    {
      name: 'KKT gap',
      value: formatValue(svm.kktGap, 3),
      help: 'How far the solution is from the conditions for an optimum.',
    },
    { name: 'Iterations', value: formatCount(svm.iterations) },
  ];
}

export function solverFacts({ report, seconds, rows, settings }: FitResult): Fact[] {
  const { solver, svm, newton, perceptron, gp } = report;
  const facts: Fact[] = [
    { name: 'Method', value: solver },
    { name: 'Time', value: formatDuration(seconds) },
    { name: 'Rows fitted', value: formatCount(rows) },
  ];
  const centers = centersText(settings);
  if (centers)
    facts.push({
      name: 'Kernel',
      value: 'Approximate',
      help: `Built on ${centers}, and fitted to every row.`,
    });
  for (const fact of svm ? svmFacts(svm, settings.model) : []) facts.push(fact);
  if (newton) {
    facts.push(
      {
        name: 'Objective',
        value: formatValue(newton.objective, 6),
        help: 'The mean negative log-likelihood, beyond that of a perfect fit, + λ‖f‖².',
      },
      { name: 'Iterations', value: formatCount(newton.iterations) },
    );
  }
  if (perceptron) {
    facts.push(
      { name: 'Epochs run', value: formatCount(perceptron.mistakes.length) },
      {
        name: 'Mistakes',
        value: formatCount(sum(perceptron.mistakes)),
        help: 'Over all epochs and pairs of classes.',
      },
      {
        name: 'Stored rows',
        value: formatCount(perceptron.storedRows),
        help: 'The rows on which it ever erred.',
      },
    );
  }
  if (gp) {
    facts.push({
      name: 'Log likelihood',
      value: formatValue(gp.logMarginalLikelihood, 6),
      help: 'The log marginal likelihood of the targets; higher is better.',
    });
  }
  return facts;
}
