import { expect, test } from 'vitest';
import { readBound } from '../../src-renderer/data/filters';
import { withExcluded } from '../../src-renderer/data/left-out';
import { withFeatures, withRole, withSplitColumn, withTarget, withTask } from '../../src-renderer/data/roles';
import { scrollHeight, visibleColumns, visibleRows } from '../../src-renderer/data/viewport';

test.each([3, 100, 1_000_000, 50_000_000])('scrolling reaches both ends of %i rows', (rows) => {
  expect(scrollHeight(rows)).toBeLessThan(17_000_000);
  expect(visibleRows(rows, 0, 500).indices[0]).toBe(0);
  const { indices } = visibleRows(rows, scrollHeight(rows) - 500, 500);
  expect(indices.at(-1)).toBe(rows - 1);
  expect(indices.length).toBeLessThan(21);
});

test('only the columns near the view exist', () => {
  expect(visibleColumns(2, 0, 900)).toEqual([0, 1]);
  const shown = visibleColumns(5000, 156 * 1000, 900);
  expect(shown).toContain(1000);
  expect(shown.length).toBeLessThan(10);
});

const summary = {
  columns: [
    { name: 'id', type: 'number', distinct: 9, leftOut: 'identifier' },
    { name: 'mass', type: 'number', distinct: 9 },
    { name: 'age', type: 'number', distinct: 9 },
    { name: 'kind', type: 'category', distinct: 3 },
  ],
};
const problem = { target: 'kind', features: ['mass', 'age'], task: 'classification' };

test('a new target leaves the features, the old one joins them, and the task is guessed again', () => {
  expect(withTarget(summary, problem, 'mass')).toEqual({
    target: 'mass',
    features: ['age', 'kind'],
    task: 'regression',
  });
});

test('an identifier that was the target for a moment does not become a feature', () => {
  expect(withTarget(summary, withTarget(summary, problem, 'id'), 'kind')).toEqual(problem);
});

test('features keep the order of the table and never include the target', () => {
  expect(withFeatures(summary, problem, ['kind', 'id'], true).features).toEqual(['id', 'mass', 'age']);
});

test('a column that steers validation has one role, and is never a feature', () => {
  const grouped = withRole(summary, problem, 'age', 'group');
  expect(grouped).toStrictEqual({ ...problem, features: ['mass'], group: 'age' });
  expect(withFeatures(summary, grouped, ['age'], true)).toStrictEqual(grouped);
  expect(withRole(summary, grouped, 'age', 'time')).toStrictEqual({
    ...problem,
    features: ['mass'],
    time: 'age',
  });
  expect(withRole(summary, grouped, 'age', 'feature')).toStrictEqual(problem);
  expect(withTarget(summary, grouped, 'age')).not.toHaveProperty('group');
});

test('a column that gives up such a role is a feature again, unless it is an identifier', () => {
  const byId = withSplitColumn(summary, withRole(summary, problem, 'age', 'group'), 'group', 'id');
  expect(byId).toStrictEqual({ ...problem, group: 'id' });
  expect(withSplitColumn(summary, byId, 'group', undefined)).toStrictEqual(problem);
});

test('classification drops the logarithm of the target, and no other', () => {
  const logged = { target: 'y', features: ['x'], task: 'regression', logs: ['x', 'y'] };
  expect(withTask(logged, 'classification').logs).toEqual(['x']);
});

test('left-out rows merge into runs, and leave no trace when brought back', () => {
  const whole = { target: 'y', features: ['x'], task: 'regression' };
  const fewer = withExcluded(whole, 10, [4, 9, 3], true);
  expect(fewer.excluded).toEqual([
    [3, 4],
    [9, 9],
  ]);
  expect(withExcluded(fewer, 10, [3, 4, 9], false)).toStrictEqual(whole);
});

test('a range of dates holds the whole of its last day', () => {
  const end = readBound(Date.UTC(1970, 0, 3), 'date', 'max');
  expect(end).toBeGreaterThan(2.9999);
  expect(end).toBeLessThan(3);
});
