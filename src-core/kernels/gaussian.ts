// k(x, z) = exp(−γ‖x − z‖²), with γ = 1/(2σ²)
import { defaultGamma, type KernelFamily } from './family';
import { powersAround } from './parameter';

export const gaussian: KernelFamily = {
  name: 'gaussian',
  aliases: ['rbf'],
  label: 'Gaussian',
  group: 'common',
  formula: 'k(x, z) = exp(−γ‖x − z‖²)',
  tex: String.raw`\exp(-\gamma \lVert x - z \rVert^2)`,
  help: 'Smooth shapes of any kind: nearby rows count as alike.',
  input: 'scaled',
  parameters: [
    {
      name: 'gamma',
      symbol: 'γ',
      help: 'Larger shortens the reach of each row, so the fit follows finer detail.',
      domain: 'positive',
      range: [1e-4, 1e3],
      log: true,
      default: defaultGamma,
      sweep: (gamma) => powersAround(gamma, 4, 3, 3),
      alternative: { name: 'sigma', convert: (sigma) => 1 / (2 * sigma * sigma) },
    },
  ],
  measure: 'squaredDistance',
  steepness: ({ gamma }) => gamma,
  transform: (simd, block, length, { gamma }) => simd.exponential(block, length, -gamma),
  singleTransform: (simd, block, length, { gamma }) => simd.singleExponential(block, length, -gamma),
};
