import { serialJob } from '@core/runtime/job';
import { crossValidate } from '@core/selection/cross-validate';
import { shuffledFolds } from '@core/selection/splitters';
import { expect, test } from 'vitest';
import { datasetOf, fitCsv, job, seededRows, settingsFor, toCsv } from '../../contracts/fit-csv';
import { largestDifference } from '../../support/matrices';

function validate(csv, changes = {}, folds = 5, on = job) {
  const dataset = datasetOf(csv);
  return crossValidate(on, dataset, settingsFor(dataset, changes), folds);
}
const noisyLine = (count) => seededRows(count, ({ normal }, i) => [i + normal(), normal(), 2 * i + normal()]);

test('leave-one-out on a line matches least squares worked by hand', () => {
  const result = validate('x,y\n0,0\n1,1\n2,5\n', { model: 'ridge', parameters: { lambda: 0 } });
  expect(largestDifference(result.points.predicted, [-3, 2.5, 2])).toBeLessThan(1e-9);
  expect(result.metrics.mae).toBeCloseTo(2.5, 9);
  expect(result.metrics.r2).toBeCloseTo(1 - 20.25 / 14, 9);
  // The baselines are the means of the other two rows: 3, 2.5 and 0.5.
  expect(result.baseline.mae).toBeCloseTo((3 + 1.5 + 4.5) / 3, 9);
  expect(result.method).toBe('3-fold cross-validation');
  expect(result.warnings).toEqual(['With only 3 rows, there are 3 folds instead of 5.']);
});

test.each([
  ['in parallel', 40, 'krr'],
  ['in turn', 3200, 'ridge'],
])('folds run %s equal separate fits, and progress rises to the end', (_, count, model) => {
  const rows = noisyLine(count);
  const reported: number[] = [];
  const watched = serialJob(job, { progress: (fraction) => reported.push(fraction) });
  const { points } = validate(toCsv('x,z,y', rows), { model, seed: 7 }, 4, watched);
  const expected = new Float64Array(count);
  for (const { test } of shuffledFolds(count, 4, 7)) {
    const hidden = rows.map(([x, z, y], row) => [x, z, test.includes(row) ? '' : y]);
    const { values } = fitCsv(toCsv('x,z,y', hidden), { model });
    for (const row of test) expected[row] = values[row];
  }
  expect(
    largestDifference(
      points.predicted,
      [...points.rows].map((row) => expected[row]),
    ),
  ).toBeLessThan(1e-8);
  expect(reported).toEqual(reported.toSorted((a, b) => a - b));
  expect(reported.at(-1)).toBeCloseTo(1, 9);
});

test("a held-out value of 1e9 does not change that fold's model", () => {
  const rows = noisyLine(40);
  const [changed, ...others] = shuffledFolds(40, 5, 0)[2].test;
  const predictions = () => {
    const { predicted } = validate(toCsv('x,z,y', rows), { model: 'krr', kernel: 'gaussian' }).points;
    return others.map((row) => predicted[row]);
  };
  const before = predictions();
  rows[changed][0] = 1e9;
  expect(largestDifference(predictions(), before)).toBeLessThan(1e-9);
});

test('a model that memorises noise scores chance', () => {
  const csv = toCsv(
    'a,b,y',
    seededRows(400, ({ normal }, i) => [normal(), normal(), 'pq'[i % 2]]),
  );
  const { metrics, baseline } = validate(csv, { model: 'svm', kernel: 'gaussian(gamma=1000)' });
  expect(Math.abs(metrics.accuracy! - 0.5)).toBeLessThan(0.08);
  expect(baseline.accuracy).toBe(0.5);
});

test.each(['svm', 'krr', 'ridge'])('%s counts a class of one row as an error, and names it', (model) => {
  const rows = seededRows(20, ({ normal }, i) => [normal() + 20 * (i % 2), 'az'[i % 2]]);
  const { confusion, warnings } = validate(toCsv('x,y', [...rows, [30, 'lone']]), { model });
  expect(confusion).toEqual([
    [10, 0, 0],
    [0, 0, 1],
    [0, 0, 10],
  ]);
  expect(warnings[0]).toContain('Class "lone" has only one row');
});

test('a fold that is left with one class predicts it', () => {
  const { confusion, warnings } = validate('x,y\n1,a\n2,a\n3,a\n4,a\n5,a\n50,b\n', { model: 'svm' });
  expect(confusion![1]).toEqual([1, 0]);
  expect(warnings[1]).toMatch(/^In fold \d: .* only one class/);
});

test('folds that do not converge say so', () => {
  const csv = toCsv(
    'a,b,y',
    seededRows(40, ({ normal }, i) => [normal(), normal(), 'pq'[i % 2]]),
  );
  const result = validate(csv, { model: 'svm', parameters: { tolerance: 1e-30 } }, 2);
  expect(result.converged).toBe(false);
  expect(result.warnings.join()).toMatch(/fold.*converge/);
});

test('stops when cancelled, and refuses fewer than two folds', () => {
  const csv = toCsv('x,z,y', noisyLine(20));
  const cancelled = serialJob(job, { cancelFlag: Int32Array.of(1) });
  expect(() => validate(csv, {}, 5, cancelled)).toThrow(expect.objectContaining({ kind: 'cancelled' }));
  expect(() => validate(csv, {}, 1)).toThrow('2 or more, not 1');
});
