import { randomMatrix } from './matrices';

export function twoClasses(rows, width, noise) {
  const x = randomMatrix(rows, width, 7);
  const errors = randomMatrix(rows, 1, 8);
  const signs = Float64Array.from(x.to2DArray(), ([a, b], i) => Math.sign(a + b + noise * errors.get(i, 0)));
  return { x, signs };
}

export const boxed = (signs, bound) => ({
  targets: signs,
  lower: signs.map((sign, i) => (sign < 0 ? -bound(i) : 0)),
  upper: signs.map((sign, i) => (sign > 0 ? bound(i) : 0)),
});
