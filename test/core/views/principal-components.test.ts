import { createRandom } from '@core/runtime/random';
import { dotAt, principalComponents } from '@core/views/principal-components';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';

const analyse = (rows) => principalComponents(Float64Array.from(rows.flat()), rows[0].length);

test.each([3, 24, 120])('agrees with a full SVD on %d features', (width) => {
  const { normal } = createRandom(width);
  const rows = Array.from({ length: 200 }, () =>
    Array.from({ length: width }, (_, j) => 50 + normal() / Math.sqrt(j + 1)),
  );
  const svd = new SingularValueDecomposition(new Matrix(rows).center('column'));
  const total = svd.diagonal.reduce((sum, value) => sum + value ** 2, 0);
  const { components, mean } = analyse(rows);
  expect(mean[1]).toBeCloseTo(new Matrix(rows).mean('column')[1], 10);
  expect(components).toHaveLength(2);
  components.forEach(({ direction, share }, k) => {
    expect(share).toBeCloseTo(svd.diagonal[k] ** 2 / total, 6);
    expect(Math.abs(dotAt(direction, Float64Array.from(svd.rightSingularVectors.getColumn(k))))).toBeCloseTo(
      1,
      5,
    );
    expect(Math.max(...direction)).toBeGreaterThan(-Math.min(...direction));
  });
});

test('finds two orthogonal components when all variances are equal', () => {
  const [first, second] = analyse(Matrix.eye(40).to2DArray()).components;
  expect(first.share).toBeCloseTo(1 / 39, 10);
  expect(second.share).toBeCloseTo(1 / 39, 10);
  expect(dotAt(first.direction, second.direction)).toBeCloseTo(0, 10);
});

test('rows on a line have one component, and equal rows have none', () => {
  const { components } = analyse([0, 1, 2, 5].map((t) => [-3 * t, 14.62, 4 * t]));
  expect(components).toHaveLength(1);
  expect([...components[0].direction]).toEqual([-0.6, 0, 0.8].map((value) => expect.closeTo(value, 10)));
  expect(analyse(Array(1000).fill([14.62, 0.1])).components).toEqual([]);
});
