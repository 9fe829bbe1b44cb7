import { expect, test } from 'vitest';
import { proposeProblem } from '@core/learners/problem';
import { sampleBytes, samples } from '@core/samples/catalog';
import { readTable } from '@core/table/read';
import { bytesSource } from '@core/table/source';

function open(id) {
  const { name, bytes } = sampleBytes(id);
  return readTable(bytesSource(name, bytes));
}

test.each(samples)('$id opens cleanly, as the catalog describes it', ({ id, rows, task }) => {
  const { summary } = open(id);
  const problem = proposeProblem(summary);
  expect(summary).toMatchObject({ rows, warnings: [] });
  expect([problem.task, problem.features.length]).toEqual([task, summary.columns.length - 1]);
  expect(sampleBytes(id)).toEqual(sampleBytes(id));
});

test('penguins come first, with the published count of each species', () => {
  const species = open(samples[0].id).summary.columns.at(-1);
  expect(species).toMatchObject({ levels: ['Adelie', 'Chinstrap', 'Gentoo'], histogram: [152, 68, 124] });
});

test('the sine is sin x with noise of deviation 0.2', () => {
  const [x, y] = open('sine').table.columns.map(({ values }) => values);
  const squares = y.reduce((sum, value, at) => sum + (value - Math.sin(x[at])) ** 2, 0);
  expect(Math.sqrt(squares / y.length)).toBeCloseTo(0.2, 1);
});

test('an unknown sample is named', () => {
  expect(() => sampleBytes('nope')).toThrow('"nope"');
});
