import { expect, test } from 'vitest';
import { measureCoverage } from './coverage';

// With 60 trials, true 95% intervals fall below 87% about one time in a hundred.
const TRIALS = 60;

test('on pure noise, the interval holds chance and is not much wider than a binomial one', () => {
  const found = measureCoverage({ task: 'classification', rows: 60, signal: 0, pairs: true }, TRIALS);
  expect(found.truth).toBeCloseTo(0.5, 1);
  expect(found.accuracy).toBeGreaterThan(0.87);
  expect(found.auc).toBeGreaterThan(0.87);
  expect(found.width).toBeLessThan(1.5 * 2 * 1.96 * Math.sqrt(0.25 / 60));
  expect(found.equalCalledDifferent).toBeLessThan(0.13);
});

test('with groups, the interval holds the error on new groups', () => {
  const found = measureCoverage({ task: 'regression', rows: 100, groupSize: 5 }, TRIALS);
  for (const name of ['rmse', 'mae', 'r2']) expect(found[name]).toBeGreaterThan(0.87);
});
