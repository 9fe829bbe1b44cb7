import { CLASSES, SIGMOIDS } from '../data.js';
import { PAIRS } from '../machine.js';

// ---- Probabilities ----

const logistic = (z) => 1 / (1 + Math.exp(-z));

const logOdds = (outputs) => SIGMOIDS.map(({ slope, offset }, at) => slope * outputs[at] + offset);

function summingToOne(shares) {
  const whole = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / whole);
}

export const fromLogOdds = ([z]) => [logistic(-z), logistic(z)];

export function softmax(logs) {
  const most = Math.max(...logs);
  return summingToOne(logs.map((log) => Math.exp(log - most)));
}

export const calibratedPair = (outputs) => fromLogOdds(logOdds(outputs));

/** Through logarithms, since far from the data every sigmoid may underflow. */
export const eachAgainstRest = (outputs) =>
  softmax(logOdds(outputs).map((z) => Math.min(z, 0) - Math.log1p(Math.exp(-Math.abs(z)))));

/** Wu, Lin and Weng's coupling. Each row of the system ends in its right-hand side. */
export function coupledPairs(outputs) {
  const [odds, count] = [logOdds(outputs), CLASSES.length];
  const system = CLASSES.map(() => new Float64Array(count + 1).fill(1));
  PAIRS.forEach(([i, j], pair) => {
    const second = Math.min(Math.max(logistic(odds[pair]), 1e-7), 1 - 1e-7);
    system[i][i] += second ** 2;
    system[j][j] += (1 - second) ** 2;
    system[i][j] = system[j][i] = 1 - second * (1 - second);
  });
  // It is positive definite, so elimination needs no pivoting.
  system.forEach((pivot, i) => {
    for (const row of system) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = i; j <= count; j++) row[j] -= factor * pivot[j];
    }
  });
  return summingToOne(system.map((row, i) => Math.max(row[count] / row[i], 0)));
}
