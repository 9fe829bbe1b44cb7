import { Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { addressOf, pack, padded, rowAddress } from '@core/linalg/packed';
import { addProduct, transposed, viewOf } from '@core/linalg/product';
import { createRandom } from '@core/runtime/random';
import { testJob } from '../../support/job';
import { largestDifference, plainDistance, plainDot, plainGram, randomMatrix } from '../../support/matrices';

describe.each(['plain', 'relaxed'])('%s SIMD against plain TypeScript', (variant) => {
  const { heap, simd } = testJob({ variant });
  const random = createRandom(3);
  const vector = (length) => heap.copyFloat64(Array.from({ length }, random.normal));
  const packed = (matrix) => pack(heap, Float64Array.from(matrix.to1DArray()), matrix.rows, matrix.columns);

  it.each([
    [1, 1, 1],
    [5, 17, 3],
    [16, 32, 8],
    [23, 50, 131],
  ])('multiplies %i × %i rows of depth %i', (m, n, depth) => {
    const [a, b] = [randomMatrix(m, depth, 1), randomMatrix(n, depth, 2)];
    const [left, right, stride] = [packed(a), addressOf(packed(b).values), padded(n)];
    const out = heap.float64(padded(m) * stride);
    const result = () =>
      Array.from({ length: m }, (_, i) => [...out.subarray(i * stride, i * stride + n)]).flat();
    const products = plainGram(plainDot, a, b).to1DArray();

    simd.dotBlock(rowAddress(left, 0), m, right, stride, depth, addressOf(out), stride, 0);
    expect(largestDifference(result(), products)).toBeLessThan(1e-12);
    for (let i = 0; i < m; i++)
      simd.dotRow(rowAddress(left, i), 4, right, n, depth, addressOf(out, i * stride), -1);
    expect(result().every((value) => value === 0)).toBe(true);
    simd.dotBlock(rowAddress(left, 0), m, right, stride, depth, addressOf(out), stride, -2);
    expect(
      largestDifference(
        result(),
        products.map((value) => -2 * value),
      ),
    ).toBeLessThan(1e-12);

    simd.distanceBlock(rowAddress(left, 0), m, right, stride, depth, addressOf(out), stride);
    const byBlock = result();
    expect(largestDifference(byBlock, plainGram(plainDistance, a, b).to1DArray())).toBeLessThan(1e-12);
    out.fill(-1);
    for (let i = 0; i < m; i++)
      simd.distanceRow(rowAddress(left, i), 4, right, n, depth, addressOf(out, i * stride));
    expect(result()).toEqual(byBlock);
  });

  it('multiplies strided and transposed views', () => {
    const [a, b] = [randomMatrix(12, 8, 1), randomMatrix(20, 12, 2)];
    const [left, right] = [a, b].map((m) => viewOf(heap.copyFloat64(m.to1DArray()), m.rows, m.columns));
    const out = heap.float64(8 * 20).fill(1);
    addProduct({ heap, simd }, viewOf(out, 8, 20), transposed(left), transposed(right), -1);
    expect(largestDifference(out, b.mmul(a).transpose().mul(-1).add(1).to1DArray())).toBeLessThan(1e-13);
  });

  it('computes exp as accurately as its argument allows, and 0 where it would underflow', () => {
    const inputs = Array.from({ length: 4000 }, (_, i) => (i % 2 ? 690 : 3) * random.uniform());
    const block = heap.copyFloat64([...inputs, 0, 701, 1e5, 1e18, 1e300, Infinity, 746, 1e-300]);
    // Rounding x by one part in 2⁵³ already moves exp(−x) by x such parts.
    simd.exponential(addressOf(block), block.length, -1);
    expect(Math.max(...inputs.map((x, i) => Math.abs(block[i] / Math.exp(-x) - 1) / (3 + x)))).toBeLessThan(
      Number.EPSILON,
    );
    expect([...block.subarray(4000)]).toEqual([1, 0, 0, 0, 0, 0, 0, 1]);
  });

  it.each([1, 2, 3, 6, 11])('raises to the power %i', (exponent) => {
    const block = vector(20);
    const expected = block.map((x) => (0.3 * x + 0.5) ** exponent);
    simd.affinePower(addressOf(block), 20, 0.3, 0.5, exponent);
    expect(largestDifference(block, expected)).toBeLessThan(1e-13);
  });

  it.each([0, 1, 7, 8, 37])('takes dot products and adds multiples at length %i', (length) => {
    const [x, y] = [vector(40), vector(40)];
    expect(simd.dot(addressOf(x), addressOf(y), length)).toBeCloseTo(plainDot(x.subarray(0, length), y), 12);
    const expected = y.map((value, i) => (i < length ? value + 1.5 * x[i] : value));
    simd.addScaled(1.5, addressOf(x), addressOf(y), length);
    expect(largestDifference(y, expected)).toBeLessThan(1e-15);
  });

  it('combines rows of a strip', () => {
    const [strip, weights, out, rows] = [vector(160), vector(3), vector(16), [7, 0, 9]];
    simd.combineStrip(
      addressOf(strip),
      addressOf(heap.copyInt32(rows)),
      addressOf(weights),
      3,
      addressOf(out),
    );
    const expected = out.map((_, j) =>
      plainDot(
        weights,
        rows.map((row) => strip[16 * row + j]),
      ),
    );
    expect(largestDifference(out, expected)).toBeLessThan(1e-14);
  });

  it('solves packed rows against a triangle, and applies their transpose', () => {
    const lower = randomMatrix(9, 9).apply(function (i, j) {
      this.set(i, j, j > i ? 0 : this.get(i, j) + (i === j ? 5 : 0));
    });
    const x = randomMatrix(32, 9, 4);
    const rows = packed(x.mmul(lower.transpose()));
    simd.solvePackedRows(
      addressOf(heap.copyFloat64(lower.to1DArray())),
      9,
      addressOf(rows.values),
      32,
      addressOf(vector(16)),
    );
    expect(largestDifference(rows.values, packed(x).values)).toBeLessThan(1e-13);

    const two = randomMatrix(2, 32, 5);
    const subtracted = (routine) => {
      const out = heap.float64(64).fill(0);
      simd[routine](
        addressOf(rows.values),
        32,
        9,
        addressOf(heap.copyFloat64(two.to1DArray())),
        addressOf(out),
        32,
      );
      return Matrix.from1DArray(2, 32, [...out]).mul(-1);
    };
    const transposed = subtracted('subtractTransposed').subMatrix(0, 1, 0, 8);
    expect(largestDifference(transposed.to1DArray(), two.mmul(x).to1DArray())).toBeLessThan(1e-12);
    const product = two.subMatrix(0, 1, 0, 8).mmul(x.transpose());
    expect(largestDifference(subtracted('subtractProduct').to1DArray(), product.to1DArray())).toBeLessThan(
      1e-12,
    );
  });

  it("makes the same choices as a plain loop in SMO's scans", () => {
    for (let length = 4; length <= 200; length += 4) {
      const [gradient, rowI, rowJ, extremes] = [vector(length), vector(length), vector(length), vector(2)];
      const half = heap.copyFloat64(vector(length).map(Math.abs));
      const rise = heap.copyFloat64(vector(length).map((x, p) => (x > 0.3 && p > 0 ? -Infinity : 0)));
      const fall = heap.copyFloat64(vector(length).map((x) => (x > 0.3 ? Infinity : 0)));
      const stepped = gradient.map((g, p) => g - 0.25 * (rowI[p] - rowJ[p]));
      const [g, a, b, up, down] = [gradient, rowI, rowJ, rise, fall].map((array) => addressOf(array));

      const i = simd.stepAndSelect(g, a, b, 0.25, up, down, length, addressOf(extremes));
      expect(largestDifference(gradient, stepped)).toBeLessThan(1e-15);
      const rising = gradient.map((value, p) => value + rise[p]);
      expect(i).toBe(rising.indexOf(Math.max(...rising)));
      expect([...extremes]).toEqual([gradient[i], Math.min(...gradient.map((value, p) => value + fall[p]))]);

      const gains = gradient.map((value, p) =>
        fall[p] === 0 && value < gradient[i]
          ? (gradient[i] - value) ** 2 / Math.max(half[i] + half[p] - rowI[p], 1e-3)
          : 0,
      );
      const best = Math.max(...gains);
      expect(simd.selectPartner(g, down, a, addressOf(half), i, 1e-3, length)).toBe(
        best > 0 ? gains.indexOf(best) : -1,
      );
    }
  });
});
