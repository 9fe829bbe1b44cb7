import { expect, test } from 'vitest';
import { defaultSettings } from '@core/learners/catalog';
import { carryOver } from '@core/project/carry-over';
import { readTable } from '@core/table/read';
import { bytesSource } from '@core/table/source';

const CSV = [
  'a,b,site,y',
  ...Array.from({ length: 12 }, (_, i) => `${i + 1},${i % 5},${i % 3},${i + 2}`),
].join('\n');
const read = (choices) => readTable(bytesSource('t.csv', new TextEncoder().encode(CSV)), { choices }).summary;

const subject = {
  problem: {
    target: 'y',
    features: ['a'],
    task: 'regression',
    foldColumn: 'site',
    logs: ['a', 'y'],
    excluded: [[2, 3]],
  },
  settings: { ...defaultSettings('regression', 12), kernel: 'linear(on=a)', parameters: { lambda: 0.5 } },
  plan: { method: 'column', seed: 4 },
  metric: 'mae',
};
const after = (choices) => carryOver(subject, read({}), read(choices));

test('a change of type keeps everything but the logarithm of that column', () => {
  expect(after({ types: { a: 'category' } })).toEqual({
    ...subject,
    problem: { ...subject.problem, logs: ['y'] },
  });
});

test('a target that becomes a category is classified, with settings to suit', () => {
  const { problem, settings, metric } = after({ types: { y: 'category' } });
  expect([problem.task, problem.logs, settings.model, metric]).toEqual([
    'classification',
    ['a'],
    'svm',
    'accuracy',
  ]);
});

test('renamed columns keep their roles by place, but other rows are not left out', () => {
  const { problem, settings } = after({ skip: 1, header: false });
  expect(problem).toEqual({
    target: 'column_4',
    features: ['column_1'],
    task: 'regression',
    foldColumn: 'column_3',
    logs: ['column_1', 'column_4'],
  });
  expect(settings).toMatchObject({ kernel: 'gaussian', parameters: { lambda: 0.5 } });
});

test('a plan does not outlive its fold column', () => {
  const before = read({});
  const narrower = { ...before, columns: before.columns.filter(({ name }) => name !== 'site') };
  expect(carryOver(subject, before, narrower).plan).toMatchObject({ method: 'folds', seed: 4 });
});

test('untouched settings become the defaults for a far larger table', () => {
  const untouched = { ...subject, settings: defaultSettings('regression', 12) };
  const { settings } = carryOver(untouched, read({}), { ...read({}), rows: 1_000_000 });
  expect(settings).toEqual({ ...untouched.settings, centers: 200 });
  expect(settings).not.toEqual(untouched.settings);
});
