/**
 * Platt scaling: the sigmoid of a score that best predicts a class, by Newton's method with backtracking.
 * The targets are (N₊ + 1)/(N₊ + 2) and 1/(N₋ + 2) in place of 1 and 0, so separated scores have an optimum.
 */
import { mean, sum, variance } from '../linalg/vectors';

/** The probability is 1 / (1 + exp(−(slope × score + offset))). */
export interface Sigmoid {
  slope: number;
  offset: number;
}

export interface ScoredRows {
  scores: Float64Array;
  /** 1 for a row of the class, and otherwise 0. */
  positive: Float64Array;
  weights: Float64Array;
}

const MOST_STEPS = 100;
/** Keeps the Hessian invertible. */
const RIDGE = 1e-12;
/** A Newton step that promises less than this is the last. */
const SETTLED = 1e-13;
const SHORTEST_STEP = 1e-10;

/** Minimises Σ shareᵢ (log(1 + exp zᵢ) − targetᵢ zᵢ) with z = slope × x + offset. */
function newton(x: Float64Array, targets: Float64Array, shares: Float64Array, start: Sigmoid): Sigmoid {
  const lossAt = (slope: number, offset: number) => {
    let loss = 0;
    for (let i = 0; i < x.length; i++) {
      const z = slope * x[i] + offset;
      loss += shares[i] * (Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z))) - targets[i] * z);
    }
    return loss;
  };
  let { slope, offset } = start;
  for (let step = 0; step < MOST_STEPS; step++) {
    let [gs, go, hss, hso, hoo] = [0, 0, RIDGE, 0, RIDGE];
    for (let i = 0; i < x.length; i++) {
      const p = 1 / (1 + Math.exp(-(slope * x[i] + offset)));
      const [error, curvature] = [shares[i] * (p - targets[i]), shares[i] * p * (1 - p)];
      gs += error * x[i];
      go += error;
      hss += curvature * x[i] * x[i];
      hso += curvature * x[i];
      hoo += curvature;
    }
    const determinant = hss * hoo - hso * hso;
    const [ds, dOffset] = [(hso * go - hoo * gs) / determinant, (hso * gs - hss * go) / determinant];
    const promised = -(gs * ds + go * dOffset);
    if (promised < SETTLED) return { slope: slope + ds, offset: offset + dOffset };
    const loss = lossAt(slope, offset);
    let length = 1;
    while (!(lossAt(slope + length * ds, offset + length * dOffset) <= loss - 1e-4 * length * promised)) {
      length /= 2;
      if (length < SHORTEST_STEP) return { slope, offset };
    }
    slope += length * ds;
    offset += length * dOffset;
  }
  return { slope, offset };
}

/** The slope is never negative: scores that say nothing, or point the wrong way, give the class's share. */
export function fitSigmoid({ scores, positive, weights }: ScoredRows): Sigmoid {
  if (scores.length === 0) return { slope: 0, offset: 0 };
  const positives = sum(positive);
  const [high, low] = [(positives + 1) / (positives + 2), 1 / (scores.length - positives + 2)];
  const targets = positive.map((isPositive) => (isPositive ? high : low));
  const share = mean(targets, weights);
  const flat = { slope: 0, offset: Math.log(share / (1 - share)) };
  // Standardised scores make the steps and the stopping rule the same at any scale.
  const [centre, spread] = [mean(scores), Math.sqrt(variance(scores))];
  if (positives === 0 || positives === scores.length || !(spread > 0)) return flat;
  const total = sum(weights);
  const { slope, offset } = newton(
    scores.map((score) => (score - centre) / spread),
    targets,
    weights.map((weight) => weight / total),
    flat,
  );
  return slope > 1e-9 ? { slope: slope / spread, offset: offset - (slope * centre) / spread } : flat;
}
