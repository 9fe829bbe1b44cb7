import { describe, expect, test } from 'vitest';
import { defaultSettings } from '@core/learners/catalog';
import {
  applyPoint,
  findTunable,
  gridPoints,
  parseValues,
  randomPoints,
  spacedValues,
  tunables,
} from '@core/tuning/grid';

const svm = (kernel = 'gaussian') => ({ ...defaultSettings('classification', 100), kernel });
const names = (settings) => tunables(settings).map(({ name }) => name);
const C = findTunable(svm(), 'C');
const degree = findTunable(svm('poly'), 'degree');

describe('tunable parameters', () => {
  test("are the learner's, then the kernel's, numbered where terms share a name", () => {
    expect(names(svm())).toEqual(['C', 'tolerance', 'gamma']);
    expect(names(svm('gaussian+linear*gaussian'))).toEqual(['C', 'tolerance', 'gamma1', 'gamma2']);
    expect(names({ ...svm(), model: 'ridge' })).toEqual(['lambda']);
  });

  test('an unknown name is refused with the known ones', () => {
    expect(() => findTunable(svm('linear'), 'gamma')).toThrow(/"gamma".*C, tolerance/);
  });
});

describe('a point', () => {
  test('sets only its own parameters, in the right term', () => {
    const settings = { ...svm('gaussian(gamma=3)+gaussian'), parameters: { tolerance: 0.01 } };
    const applied = applyPoint(settings, { C: Infinity, gamma2: 0.5 });
    expect(applied.parameters).toEqual({ tolerance: 0.01, C: Infinity });
    expect(applied.kernel.replaceAll(' ', '')).toBe('gaussian(gamma=3)+gaussian(gamma=0.5)');
    expect(settings.parameters).toEqual({ tolerance: 0.01 });
  });

  test('may give sigma, with γ = 1/(2σ²)', () => {
    expect(applyPoint(svm('gaussian(gamma=9)'), { sigma: 2 }).kernel).toBe('gaussian(gamma=0.125)');
  });

  test('is refused outside the domain', () => {
    expect(() => applyPoint(svm(), { C: 0 })).toThrow(/C must be/);
    expect(() => applyPoint(svm('poly'), { degree: 2.5 })).toThrow(/whole number/);
  });

  test('cannot give one parameter under two names', () => {
    expect(() => applyPoint(svm(), { gamma: 1, sigma: 2 })).toThrow(/gamma and sigma/);
  });
});

describe('values', () => {
  test('are spaced on the scale of the parameter, without rounding noise', () => {
    expect(spacedValues(C.parameter, 0.001, 1000, 7)).toEqual([0.001, 0.01, 0.1, 1, 10, 100, 1000]);
    expect(spacedValues(C.parameter, 0.1, 0.5, 5, false)).toEqual([0.1, 0.2, 0.3, 0.4, 0.5]);
    expect(spacedValues(degree.parameter, 1, 3, 9)).toEqual([1, 2, 3]);
  });

  test('of a coarse range recur exactly in a finer one', () => {
    const fine = spacedValues(C.parameter, 0.3, 700, 13);
    expect(fine.filter((_, index) => index % 3 === 0)).toEqual(spacedValues(C.parameter, 0.3, 700, 5));
  });

  test('are read from lists, ranges and both', () => {
    expect(parseValues(C, '1,2^3,1/4,inf,1')).toEqual([1, 8, 0.25, Infinity]);
    expect(parseValues(C, '1e-2..1:3,50')).toEqual([0.01, 0.1, 1, 50]);
    expect(parseValues(C, '0.5..2:3')).toEqual([0.5, 1, 2]);
  });

  test.each([
    ['', /must be numbers/],
    ['1,,2', /must be numbers/],
    ['1..10', /must be numbers/],
    ['0..1:3', /above 0/],
    ['1..inf:3', /finite/],
    ['1..10:1', /count from 2/],
    ['1..10:2.5', /count from 2/],
    ['-1', /C must be/],
  ])('"%s" is refused', (text, message) => {
    expect(() => parseValues(C, text)).toThrow(message);
  });
});

describe('points', () => {
  test('of a grid are every combination, the last axis fastest', () => {
    expect(
      gridPoints([
        { name: 'a', values: [1, 2] },
        { name: 'b', values: [3, 4] },
      ]),
    ).toEqual([
      { a: 1, b: 3 },
      { a: 1, b: 4 },
      { a: 2, b: 3 },
      { a: 2, b: 4 },
    ]);
  });

  test('of too large a grid are refused with its size', () => {
    const values = [...Array(101).keys()];
    expect(() =>
      gridPoints([
        { name: 'a', values },
        { name: 'b', values },
      ]),
    ).toThrow(/10,201 cells/);
  });

  const axes = [
    { name: 'C', values: [0.01, 100] },
    { name: 'degree', values: [2, 5] },
  ];
  const draw = (count, seed = 0) => randomPoints(svm('poly'), axes, count, seed);

  test('drawn at random are seeded, and a longer run extends a shorter one', () => {
    expect(draw(30).slice(0, 10)).toEqual(draw(10));
    expect(draw(10, 1)).not.toEqual(draw(10));
  });

  test('drawn at random are log-uniform between the ends, and whole values come from the list', () => {
    const points = draw(1000);
    expect(points.every(({ C }) => C >= 0.01 && C <= 100)).toBe(true);
    expect(points.filter(({ C }) => C < 0.1).length / points.length).toBeCloseTo(0.25, 1);
    expect(new Set(points.map(({ degree }) => degree))).toEqual(new Set([2, 5]));
  });
});
