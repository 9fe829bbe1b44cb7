/** Negative log-likelihoods, summed over the rows, as functions of each output's score on each row. */
import { dot, mean, sum, tabulate } from '../../linalg/vectors';

/** An array for each output. */
export type Columns = Float64Array[];

export interface Derivatives {
  gradient: Columns;
  /** The Hessian's diagonal. */
  curvature: Columns;
  hessianTimes: (change: Columns) => Columns;
}

export interface Likelihood {
  /** The best constant scores. */
  biases: number[];
  /** Never below 0. */
  loss: (scores: Columns) => number;
  derive: (scores: Columns) => Derivatives;
}

/** Stands in for a share or a mean of 0, whose best bias would be −∞. */
const NEARLY_NONE = 1e-14;

function separable(gradient: Float64Array, curvature: Float64Array): Derivatives {
  return {
    gradient: [gradient],
    curvature: [curvature],
    hessianTimes: ([change]) => [tabulate(change.length, (i) => curvature[i] * change[i])],
  };
}

/** Half the deviance, eᶠ − y − y (f − ln y), which differs from the negative log-likelihood by a constant. */
export function poissonLikelihood(counts: Float64Array): Likelihood {
  const rowLoss = (y: number, f: number) => {
    const excess = f - Math.log(y);
    return y > 0 ? y * (Math.expm1(excess) - excess) : Math.exp(f);
  };
  return {
    biases: [Math.log(mean(counts) || NEARLY_NONE)],
    loss: ([scores]) => sum(tabulate(counts.length, (i) => rowLoss(counts[i], scores[i]))),
    derive([scores]) {
      const means = tabulate(counts.length, (i) => Math.exp(scores[i]));
      return separable(
        tabulate(counts.length, (i) => means[i] - counts[i]),
        means,
      );
    },
  };
}

function logShares(labels: Float64Array, weights: Float64Array, classCount: number): number[] {
  const totals = new Array<number>(classCount).fill(0);
  labels.forEach((label, i) => (totals[label] += weights[i]));
  return totals.map((total) => Math.log(total / labels.length || NEARLY_NONE));
}

/** ln(1 + exp(−y f)), with y = 1 for the second class and −1 for the first. */
export function binomialLikelihood(labels: Float64Array, weights: Float64Array): Likelihood {
  const rows = labels.length;
  const signs = tabulate(rows, (i) => 2 * labels[i] - 1);
  const softPlus = (z: number) => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));
  const [first, second] = logShares(labels, weights, 2);
  return {
    biases: [second - first],
    loss: ([scores]) =>
      dot(
        weights,
        tabulate(rows, (i) => softPlus(-signs[i] * scores[i])),
      ),
    derive([scores]) {
      const wrong = tabulate(rows, (i) => 1 / (1 + Math.exp(signs[i] * scores[i])));
      return separable(
        tabulate(rows, (i) => -weights[i] * signs[i] * wrong[i]),
        tabulate(rows, (i) => weights[i] * wrong[i] * (1 - wrong[i])),
      );
    },
  };
}

/** ln Σₖ exp fₖ, for each row. */
function logTotals(scores: Columns): Float64Array {
  return tabulate(scores[0].length, (i) => {
    let [most, total] = [-Infinity, 0];
    for (const score of scores) most = Math.max(most, score[i]);
    for (const score of scores) total += Math.exp(score[i] - most);
    return most + Math.log(total);
  });
}

/** ln Σₖ exp fₖ − f_y. A row's Hessian is diag(p) − p pᵀ. */
export function multinomialLikelihood(
  labels: Float64Array,
  weights: Float64Array,
  classCount: number,
): Likelihood {
  const rows = labels.length;
  const logs = logShares(labels, weights, classCount);
  const centre = mean(logs);
  return {
    biases: logs.map((log) => log - centre),
    loss(scores) {
      const totals = logTotals(scores);
      return dot(
        weights,
        tabulate(rows, (i) => totals[i] - scores[labels[i]][i]),
      );
    },
    derive(scores) {
      const totals = logTotals(scores);
      const shares = scores.map((score) => tabulate(rows, (i) => Math.exp(score[i] - totals[i])));
      return {
        gradient: shares.map((p, k) => tabulate(rows, (i) => weights[i] * (p[i] - Number(labels[i] === k)))),
        curvature: shares.map((p) => tabulate(rows, (i) => weights[i] * p[i] * (1 - p[i]))),
        hessianTimes(change) {
          const means = new Float64Array(rows);
          shares.forEach((p, k) => {
            for (let i = 0; i < rows; i++) means[i] += p[i] * change[k][i];
          });
          return shares.map((p, k) => tabulate(rows, (i) => weights[i] * p[i] * (change[k][i] - means[i])));
        },
      };
    },
  };
}
