// φⱼ(x) = √(2/D) cos(ωⱼ·x + bⱼ) with ωⱼ ~ N(0, 2γI) and bⱼ ~ U(0, 2π), so that E Φ(x)·Φ(z) = exp(−γ‖x − z‖²)
import { createRandom } from '../../runtime/random';
import { gaussian } from '../gaussian';
import { defineMap } from './feature-map';

/** ωⱼ (row-major) and then bⱼ are drawn a feature at a time, so a longer map starts with a shorter one's waves. */
export function drawWaves(width: number, { features, gamma, seed }: Record<string, number>) {
  const random = createRandom(seed);
  const frequencies = new Float64Array(features * width);
  const phases = new Float64Array(features);
  for (let j = 0; j < features; j++) {
    for (let i = 0; i < width; i++) frequencies[j * width + i] = Math.sqrt(2 * gamma) * random.normal();
    phases[j] = 2 * Math.PI * random.uniform();
  }
  return { frequencies, phases };
}

export const randomFourier = defineMap({
  name: 'rff',
  label: 'Random Fourier features',
  formula: 'k(x, z) = (2/D) Σⱼ cos(ωⱼ·x + bⱼ) cos(ωⱼ·z + bⱼ) ≈ exp(−γ‖x − z‖²)',
  tex: String.raw`\frac{2}{D} \sum_{j=1}^{D} \cos(\omega_j \cdot x + b_j) \cos(\omega_j \cdot z + b_j)`,
  help: 'Random waves that approach the Gaussian kernel, and stay quick on many rows.',
  input: 'scaled',
  parameters: [
    {
      name: 'features',
      symbol: 'D',
      help: 'How many waves; four times as many halve the gap to the Gaussian kernel.',
      domain: 'positive-integer',
      range: [1, 2000],
      log: true,
      default: () => 200,
    },
    ...gaussian.parameters,
    {
      name: 'seed',
      symbol: 'seed',
      help: 'Another number draws other waves.',
      domain: 'non-negative-integer',
      range: [0, 100],
      log: false,
      advanced: true,
      default: () => 0,
    },
  ],
  sizedBy: 'features',
  size: (_width, { features }) => features,
  mapper(width, parameters) {
    const { frequencies, phases } = drawWaves(width, parameters);
    const height = Math.sqrt(2 / phases.length);
    return (x, out) => {
      for (let j = 0; j < phases.length; j++) {
        let angle = phases[j];
        for (let i = 0; i < width; i++) angle += frequencies[j * width + i] * x[i];
        out[j] = height * Math.cos(angle);
      }
    };
  },
});
