// k(x, z) = p(r) exp(−r), with r = √(2ν)‖x − z‖/ℓ, and p = 1, 1 + r or 1 + r + r²/3 for ν = 1/2, 3/2 or 5/2
import type { KernelFamily } from '../family';
import { lengthScale } from './shared';

export const matern: KernelFamily = {
  name: 'matern',
  label: 'Matérn',
  group: 'vectors',
  formula: 'k(x, z) = p(r) exp(−r), r = √(2ν)‖x − z‖/ℓ',
  tex: String.raw`p_\nu(r)\, e^{-r},\; r = \sqrt{2\nu}\, \lVert x - z \rVert / \ell`,
  help: 'Like the Gaussian but rougher, as measured quantities often are.',
  input: 'scaled',
  parameters: [
    {
      name: 'nu',
      symbol: 'ν',
      help: 'Smoothness: 0.5 is jagged, 1.5 has a slope everywhere, and 2.5 a curvature too.',
      domain: 'positive',
      choices: [0.5, 1.5, 2.5],
      range: [0.5, 2.5],
      log: false,
      regularises: true,
      default: () => 1.5,
    },
    lengthScale,
  ],
  measure: 'squaredDistance',
  transform: (simd, block, count, { nu, length }) =>
    simd.matern(
      block,
      count,
      Math.min(1e300, Math.sqrt(2 * nu) / length),
      nu > 1 ? 1 : 0,
      nu > 2 ? 1 / 3 : 0,
    ),
};
