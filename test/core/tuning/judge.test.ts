import { describe, expect, test } from 'vitest';
import { defaultSettings } from '@core/learners/catalog';
import { bestCell, edgeWarning, judgeCells } from '@core/tuning/judge';

const svm = defaultSettings('classification', 100);
const krr = defaultSettings('regression', 100);
const cell = (params, score, status = 'ok') => ({
  params,
  status,
  metrics: { accuracy: score, rmse: score },
  standardErrors: { accuracy: 0.02, rmse: 0.02 },
  message: null,
});
const along = (name, values, scores) => values.map((value, index) => cell({ [name]: value }, scores[index]));

describe('the best cell', () => {
  test('follows the direction of the metric, and a tie goes to the earlier', () => {
    const cells = along('C', [1, 2, 3, 4], [0.7, 0.9, 0.9, 0.6]);
    expect([bestCell(cells, 'accuracy'), bestCell(cells, 'rmse')]).toEqual([1, 3]);
  });

  test('never failed, and is unconverged only if none converged', () => {
    const [failed, unconverged] = [cell({ C: 1 }, 1, 'failed'), cell({ C: 2 }, 0.9, 'unconverged')];
    expect(bestCell([failed, unconverged, cell({ C: 3 }, 0.5)], 'accuracy')).toBe(2);
    expect(bestCell([failed, unconverged], 'accuracy')).toBe(1);
    expect(judgeCells(svm, [failed, cell({ C: 2 }, null)], 'accuracy')).toBeNull();
    expect(judgeCells(svm, [], 'accuracy')).toBeNull();
  });
});

describe('the simplest within one standard error', () => {
  const close = [0.8, 0.89, 0.9, 0.89, 0.8];
  const simplest = (settings, name, scores, metric) =>
    judgeCells(settings, along(name, [1, 2, 3, 4, 5], scores), metric).simplest;

  test('has a smaller C or γ, but a larger λ or σ', () => {
    expect(simplest(svm, 'C', close, 'accuracy')).toBe(1);
    expect(simplest(svm, 'gamma', close, 'accuracy')).toBe(1);
    expect(simplest(svm, 'sigma', close, 'accuracy')).toBe(3);
    expect(simplest(krr, 'lambda', [0.2, 0.11, 0.1, 0.11, 0.2], 'rmse')).toBe(3);
  });

  test('is the best itself when no other is that close, and never unconverged', () => {
    expect(simplest(svm, 'C', [0.8, 0.87, 0.9, 0.89, 0.8], 'accuracy')).toBe(2);
    const cells = [cell({ C: 1 }, 0.9, 'unconverged'), cell({ C: 2 }, 0.9)];
    expect(judgeCells(svm, cells, 'accuracy').simplest).toBe(1);
  });
});

describe('an edge', () => {
  const edges = (name, values, scores, settings = svm) =>
    judgeCells(settings, along(name, values, scores), 'accuracy').edges;

  test('is an end of an axis, in whatever order the values came', () => {
    expect(edges('C', [10, 100, 1], [0.8, 0.9, 0.7])).toEqual([{ name: 'C', side: 'high' }]);
    expect(edges('C', [1, 10, 100], [0.9, 0.8, 0.7])).toEqual([{ name: 'C', side: 'low' }]);
    expect(edges('C', [1, 10, 100], [0.8, 0.9, 0.7])).toEqual([]);
    expect(edgeWarning({ name: 'C', side: 'high' })).toMatch(/largest.*larger/);
  });

  test('is not where the best only ties', () => {
    expect(edges('C', [1, 10, 100], [0.9, 0.9, 0.7])).toEqual([]);
  });

  test('is not where the parameter can go no further, or was not varied', () => {
    expect(edges('C', [1, Infinity], [0.8, 0.9])).toEqual([]);
    expect(edges('lambda', [0, 1], [0.9, 0.8], krr)).toEqual([]);
    expect(edges('degree', [1, 2], [0.9, 0.8], { ...svm, kernel: 'poly' })).toEqual([]);
    expect(edges('C', [1], [0.9])).toEqual([]);
  });
});
