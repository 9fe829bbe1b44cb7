import { expect, test } from 'vitest';
import { modelDetail, modelTitle } from '@core/views/model-names';
import { firstDefinitions, freeLetter } from '../../src-renderer/compare/definitions';
import {
  differenceGrid,
  differingPoints,
  meanGap,
  rightAmong,
} from '../../src-renderer/compare/disagreement';
import { barScale, conclusion, differenceOf, verdictOf } from '@core/views/standings';
import { moved, WHOLE, windowIn } from '../../src-renderer/compare/zoom';

const sample = (f, columns, rows) =>
  Array.from({ length: columns * rows }, (_, node) =>
    f((node % columns) / (columns - 1), Math.floor(node / columns) / (rows - 1)),
  );

function regions(score, columns, rows) {
  const scores = sample(score, columns, rows);
  const labels = Uint16Array.from(scores, (value) => Number(value > 0));
  return { kind: 'regions', columns, rows, labels, leads: Float32Array.from(scores, Math.abs) };
}

test('two straight boundaries dispute the strip between them, even if one grid is coarse', () => {
  const coarse = regions((x) => x - 0.305, 8, 8);
  const fine = regions((x) => x - 0.555, 101, 11);
  expect([...differenceGrid(coarse, fine).values]).toEqual(
    sample((x) => Number(x > 0.305 && x < 0.555), 101, 11),
  );
});

test('the difference of two surfaces is the first less the second', () => {
  const surface = (f, side) => ({
    kind: 'surface',
    columns: side,
    rows: side,
    values: Float32Array.from(sample(f, side, side)),
  });
  const { values } = differenceGrid(
    surface((x, y) => 3 * x + y, 4),
    surface((x, y) => x * y, 9),
  );
  sample((x, y) => 3 * x + y - x * y, 9, 9).forEach((truth, node) =>
    expect(values[node]).toBeCloseTo(truth, 5),
  );
});

test('disputed rows are those predicted differently, and numbers come widest gap first', () => {
  const points = (predicted) => ({ rows: Int32Array.of(5, 6, 7, 8), actual: [0, 1, 2, 0], predicted });
  const [a, b] = [points([0, 1, 1, 0]), points([0, 0, 0, 2])];
  expect(differingPoints(a, b, true)).toEqual([1, 2, 3]);
  expect([rightAmong(a, [1, 2, 3]), rightAmong(b, [1, 2, 3])]).toEqual([2, 0]);
  expect(differingPoints(a, b, false)).toEqual([3, 1, 2]);
  expect(meanGap(a, b)).toBe(1);
});

test('a zoom keeps the place under the pointer still, has a limit, and leaves a strip upright', () => {
  const home = { x: [10, 30], y: [-4, 4] };
  const zoom = moved(WHOLE, { factor: 0.5, anchor: [0.25, 1] });
  expect(windowIn(home, zoom, false)).toEqual({ x: [12.5, 22.5], y: [0, 4] });
  expect(windowIn(home, moved(zoom, { shift: [0.5, 0.5] }), true)).toEqual({ x: [17.5, 27.5], y: [-4, 4] });
  const { x } = moved(WHOLE, { factor: 1e-30 });
  expect(x[1]).toBeGreaterThan(x[0]);
});

const leader = { title: 'Gaussian', score: 0.9, interval: [0.85, 0.94], difference: null };
const rival = (title, value, interval, distinguishable) => ({
  title,
  score: 0.9 + value,
  interval: [0.85 + value, 0.94 + value],
  difference: { value, interval, distinguishable },
});
const close = rival('Polynomial', -0.01, [-0.03, 0.012], false);
const worse = rival('Linear', -0.1, [-0.15, -0.05], true);

test('the conclusion names those that cannot be told from the leader, and doubts a leader near the baseline', () => {
  expect(conclusion([leader, close, worse], 'accuracy', 0.5)).toMatch(
    /cannot be told apart from Polynomial\.$/,
  );
  expect(conclusion([leader, worse], 'accuracy', 0.5)).toBe('Gaussian is better than Linear.');
  expect(conclusion([leader, worse], 'accuracy', 0.86)).toMatch(/not clearly better than the baseline/);
  expect(conclusion([leader], 'rmse', 0.93)).toMatch(/not clearly better than the baseline/);
  expect(conclusion([leader], 'rmse', 2)).not.toMatch(/baseline/);
  expect(conclusion([{ ...leader, score: null }], 'logLoss', null)).toMatch(/undefined/);
  expect([leader, close, worse].map(verdictOf)).toEqual(['Leads', 'Indistinguishable', 'Worse']);
  expect(differenceOf(close, 'accuracy')).toBe('−1.0 (−3.0 to +1.2)');
});

test('a far baseline is left off the scale of the bars', () => {
  expect(barScale([leader], 0.83)).toMatchObject({ ends: [0.83, 0.94], baseline: 0.83 });
  expect(barScale([leader], 0.04)).toMatchObject({ ends: [0.85, 0.94], baseline: null });
});

test('panels are plain data with names and letters of their own', () => {
  const definitions = firstDefinitions('regression');
  expect(JSON.parse(JSON.stringify(definitions))).toEqual(definitions);
  expect(modelTitle(definitions[2].settings)).toBe('Gaussian kernel ridge');
  const [{ settings }] = firstDefinitions('classification');
  const set = { ...settings, kernel: 'gaussian(sigma=1)', parameters: { C: Infinity }, scale: 'none' };
  expect(modelDetail(set)).toBe('C = inf, γ = 0.5, unscaled');
  expect(freeLetter(['A', 'C'])).toBe('B');
  expect(freeLetter([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'])).toBe('A2');
});
