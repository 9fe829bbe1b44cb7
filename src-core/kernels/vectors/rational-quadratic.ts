// k(x, z) = (1 + ‖x − z‖²/(2αℓ²))^−α
import type { KernelFamily } from '../family';
import { inverseSquare, lengthScale } from './shared';

export const rationalQuadratic: KernelFamily = {
  name: 'rq',
  aliases: ['rational_quadratic'],
  label: 'Rational quadratic',
  group: 'vectors',
  formula: 'k(x, z) = (1 + ‖x − z‖²/(2αℓ²))^−α',
  tex: String.raw`\left(1 + \frac{\lVert x - z \rVert^2}{2 \alpha \ell^2}\right)^{-\alpha}`,
  help: 'A blend of Gaussians of many widths, for detail at several scales.',
  input: 'scaled',
  parameters: [
    {
      name: 'alpha',
      symbol: 'α',
      help: 'Smaller blends a wider range of widths; very large gives the Gaussian.',
      domain: 'positive',
      range: [1e-2, 1e2],
      log: true,
      default: () => 1,
    },
    lengthScale,
  ],
  measure: 'squaredDistance',
  transform(simd, block, count, { alpha, length }) {
    simd.logOnePlus(block, count, inverseSquare(2 * alpha, length));
    simd.exponential(block, count, -alpha);
  },
};
