import { shuffledFolds, stratifiedFolds } from '@core/selection/splitters';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const spread = (counts) => Math.max(...counts) - Math.min(...counts);

test('folds hold each row out once, and are even in size and in every class', () => {
  const labelLists = fc.array(fc.nat(4), { minLength: 2, maxLength: 60 });
  const property = fc.property(
    labelLists,
    fc.integer({ min: 2, max: 10 }),
    fc.nat(),
    (labels, folds, seed) => {
      const every = [...labels.keys()];
      const sorted = (indices) => indices.sort((a, b) => a - b);
      const stratified = stratifiedFolds(Float64Array.from(labels), folds, seed);
      for (const splits of [stratified, shuffledFolds(labels.length, folds, seed)]) {
        expect(splits).toHaveLength(Math.min(folds, labels.length));
        expect(sorted(splits.flatMap(({ test }) => [...test]))).toEqual(every);
        for (const { train, test } of splits) expect(sorted([...train, ...test])).toEqual(every);
        expect(spread(splits.map(({ test }) => test.length))).toBeLessThanOrEqual(1);
      }
      for (const label of new Set(labels)) {
        const counts = stratified.map(({ test }) => test.filter((row) => labels[row] === label).length);
        expect(spread(counts)).toBeLessThanOrEqual(1);
      }
    },
  );
  fc.assert(property, { seed: 0 });
});

test('the seed decides the folds', () => {
  const labels = new Float64Array(40).fill(1, 25);
  for (const split of [(seed) => shuffledFolds(40, 5, seed), (seed) => stratifiedFolds(labels, 5, seed)]) {
    expect(split(3)).toEqual(split(3));
    expect(split(3)).not.toEqual(split(4));
  }
});
