/** Every declared parameter refuses what its domain excludes, by name, and takes its slider's ends. */
import { kernelFamilies } from '@core/kernels/catalog';
import { formatNumber } from '@core/kernels/parameter';
import { checkSettings, learners } from '@core/learners/catalog';
import { fitModel } from '@core/learners/fit';
import { describe, expect, test } from 'vitest';
import { datasetOf, fitCsv, flatScores, job, seededRows, settingsFor, toCsv } from './fit-csv';

const INVALID = {
  positive: [0, -1, Infinity, NaN],
  'non-negative': [-1e-9, Infinity, NaN],
  'positive-integer': [0, -2, 2.5, Infinity, NaN],
  'positive-or-infinite': [0, -1, -Infinity, NaN],
};
const rows = seededRows(30, ({ normal }, index) => [normal() + 3 * (index % 2), normal(), 'ab'[index % 2]]);
const csv = toCsv('x,z,y', rows);

const declared = [
  ...learners.flatMap(({ name: model, parameters }) =>
    parameters.map((parameter) => ({
      title: `${model} ${parameter.name}`,
      parameter,
      setTo: (value) => ({ model, parameters: { [parameter.name]: value } }),
    })),
  ),
  ...kernelFamilies.flatMap(({ name, parameters }) =>
    parameters.map((parameter) => ({
      title: `${name} ${parameter.name}`,
      parameter,
      setTo: (value) => ({ model: 'svm', kernel: `${name}(${parameter.name}=${formatNumber(value)})` }),
    })),
  ),
];

const usageErrorNaming = (name) =>
  expect.objectContaining({ kind: 'usage', message: expect.stringMatching(new RegExp(`\\b${name}\\b`)) });

describe.each(declared)('$title', ({ parameter, setTo }) => {
  test.each(INVALID[parameter.domain])('refuses %d', (value) => {
    const dataset = datasetOf(csv);
    const settings = settingsFor(dataset, setTo(value));
    expect(() => checkSettings(settings)).toThrow(usageErrorNaming(parameter.name));
    expect(() => fitModel(job, dataset, settings)).toThrow(usageErrorNaming(parameter.name));
  });

  test.each(parameter.range)('fits at %d, an end of its slider', (value) => {
    expect(flatScores(fitCsv(csv, setTo(value))).every(Number.isFinite)).toBe(true);
  });
});

test.each(learners)('$name neither uses nor saves a parameter that it does not declare', ({ name }) => {
  const { model } = fitCsv(csv, { model: name, parameters: { momentum: 1 } });
  expect(model).toEqual(fitCsv(csv, { model: name }).model);
});
