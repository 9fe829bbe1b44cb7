import { expect, it } from 'vitest';
import { expand } from '@core/gram/expansion';
import { selectGram, sparseGram } from '@core/gram/gram';
import { pivotedCholesky } from '@core/gram/low-rank';
import { testJob } from '../../support/job';
import {
  gramOf,
  largestDifference,
  plainDot,
  plainGaussian,
  plainGram,
  randomMatrix,
} from '../../support/matrices';

const job = testJob();

it.each([
  ['linear', plainDot],
  ['gaussian(0.3)', plainGaussian(0.3)],
  ['poly(3,0.5,2)', (x, z) => (0.5 * plainDot(x, z) + 2) ** 3],
  [
    '2*gaussian(0.3)*linear+(linear+gaussian(1))^2',
    (x, z) => 2 * plainGaussian(0.3)(x, z) * plainDot(x, z) + (plainDot(x, z) + plainGaussian(1)(x, z)) ** 2,
  ],
])('evaluates blocks of %s as its formula does pair by pair', (expression, formula) => {
  const [x, z] = [randomMatrix(129, 3, 1), randomMatrix(37, 3, 2)];
  const gram = gramOf(job, expression, x);
  const eachRow = Array.from({ length: x.rows }, (_, i) => ({
    indices: Int32Array.of(i),
    weights: Float64Array.of(1),
  }));
  const rows = expand(job, gram.kernel, gram.points, eachRow, gramOf(job, expression, z).points);
  expect(
    largestDifference(
      rows.flatMap((row) => [...row]),
      plainGram(formula, x, z).to1DArray(),
    ),
  ).toBeLessThan(1e-11);
  expect(largestDifference(gram.diagonal, plainGram(formula, x).diag())).toBeLessThan(1e-11);
});

it("finds a polynomial kernel's rank, the number of its monomials", () => {
  const x = randomMatrix(90, 3);
  const { pivots, columns } = pivotedCholesky(job, gramOf(job, 'poly(2,1,1)', x), () => {});
  expect(pivots).toHaveLength(10);
  const rebuilt = columns.reduce((total, column) => total + column[4] * column[71], 0);
  expect(rebuilt).toBeCloseTo((plainDot(x.getRow(4), x.getRow(71)) + 1) ** 2, 10);
});

it.each([
  ['codes', 0.2, true],
  ['codes on a large offset', 1.7e9, false],
])('gives sparse %s the values of the dense formula', (_, offset, isSparseUsed) => {
  const x = randomMatrix(70, 20).apply(function (i, j) {
    this.set(i, j, offset + (this.get(i, j) > 1 ? j / 7 + this.get(i, j) : 0));
  });
  const chosen = Int32Array.from({ length: 37 }, (_, i) => (i * 11) % 70);
  const dense = gramOf(job, 'gaussian(0.1)', x);
  const eachRow = Array.from({ length: 70 }, (_, i) => ({
    indices: Int32Array.of(i),
    weights: Float64Array.of(1),
  }));
  const valuesOf = (gram) =>
    expand(job, gram.kernel, gram.points, eachRow, selectGram(job, gram, chosen).points).flatMap((row) => [
      ...row,
    ]);
  const values = valuesOf(sparseGram(job, dense));
  expect(
    largestDifference(values, plainGram(plainGaussian(0.1), x, x.subMatrixRow([...chosen])).to1DArray()),
  ).toBeLessThan(1e-13);
  expect(largestDifference(values, valuesOf(dense)) > 0).toBe(isSparseUsed);
});
