import { expect, it } from 'vitest';
import { defaultSettings } from '@core/learners/catalog';
import { prepareDataset } from '@core/learners/dataset';
import { predictRows } from '@core/learners/predict';
import { predictTraining } from '@core/learners/predict-training';
import { proposeProblem } from '@core/learners/problem';
import { trainModel } from '@core/selection/train';
import { bytesSource } from '@core/table/source';
import { readTable } from '@core/table/read';
import { testJob } from '../../support/job';
import { largestDifference, randomMatrix } from '../../support/matrices';

const job = testJob();

function datasetOf(target) {
  const lines = randomMatrix(900, 3, 5)
    .to2DArray()
    .map(([a, b, noise]) => `${a},${b},${target(a + b + noise)}`);
  const { table, summary } = readTable(
    bytesSource('t.csv', new TextEncoder().encode(['a,b,y', ...lines].join('\n'))),
  );
  return prepareDataset(table, proposeProblem(summary));
}
const threeClasses = (value) => (value < -0.5 ? 'low' : value < 0.5 ? 'middle' : 'high');
const twoClasses = (value) => (value < 0 ? 'low' : 'high');

it.each([
  ['a vote among three classes', threeClasses, { model: 'svm' }],
  ['a threshold', twoClasses, { model: 'svm', threshold: 0.7 }],
  ['kernel ridge classes', threeClasses, { model: 'krr' }],
  ['kernel ridge values', (value) => value, { model: 'krr' }],
])('equals predicting the training rows afresh, with %s', (_, target, settings) => {
  const dataset = datasetOf(target);
  const fit = trainModel(job, dataset, { ...defaultSettings(dataset.problem.task, 900), ...settings });
  const afresh = predictRows(job, fit.model, dataset.table, dataset.rows).values;
  expect(fit.fitted.filter(Number.isFinite).length).toBeGreaterThan(450);
  expect(largestDifference(predictTraining(job, dataset, fit), afresh)).toBeLessThan(1e-7);
});
