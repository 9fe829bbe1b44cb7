import fc from 'fast-check';
import { expect, it } from 'vitest';
import { medianInPlace } from '@core/linalg/vectors';

it('finds the median that sorting finds, ties included', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1, maxLength: 40 }),
    (values) => {
      const sorted = values.toSorted((a, b) => a - b);
      return (
        medianInPlace(Float64Array.from(values)) ===
        (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2
      );
    },
  );
  expect(fc.check(property, { seed: 1, numRuns: 2000 }).counterexample).toBeNull();
});
