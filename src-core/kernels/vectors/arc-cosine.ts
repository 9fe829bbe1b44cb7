// k(x, z) = ‖x‖ⁿ‖z‖ⁿ Jₙ(θ)/π, with θ the angle between x and z (Cho and Saul, 2009), and 0 for a row of zeros.
// J₀ = π − θ, J₁ = sin θ + (π − θ) cos θ, J₂ = 3 sin θ cos θ + (π − θ)(1 + 2 cos² θ).
// Each further layer takes its norms and its angle from the kernel of the layer before.
import type { KernelFamily } from '../family';
import { blockArguments, unitRows } from './shared';

/** Jₙ(0)/π */
const GAIN = [1, 1, 3];

export const arcCosine: KernelFamily = {
  name: 'arccos',
  aliases: ['arc_cosine', 'arccosine'],
  label: 'Arc-cosine',
  group: 'vectors',
  formula: 'k(x, z) = ‖x‖ⁿ‖z‖ⁿ Jₙ(θ)/π',
  tex: String.raw`\tfrac{1}{\pi} \lVert x \rVert^n \lVert z \rVert^n J_n(\theta)`,
  help: 'An infinitely wide neural network with random weights.',
  input: 'scaled',
  parameters: [
    {
      name: 'order',
      symbol: 'n',
      help: 'The units: 0 is a step, 1 a ramp (ReLU), and 2 a squared ramp.',
      domain: 'non-negative-integer',
      choices: [0, 1, 2],
      range: [0, 2],
      log: false,
      default: () => 1,
    },
    {
      name: 'layers',
      symbol: 'L',
      help: 'How many layers the network has.',
      domain: 'positive-integer',
      choices: [1, 2, 3, 4, 5, 6, 7, 8],
      range: [1, 8],
      log: false,
      default: () => 1,
      sweep: () => [1, 2, 3],
    },
  ],
  /** The unit vector, then √k(x, x). */
  embed(rows, { order, layers }) {
    const width = rows.width + 1;
    const { values, norms } = unitRows(rows, width);
    norms.forEach((norm, row) => {
      let size = norm;
      for (let layer = 0; norm > 0 && layer < layers; layer++) size = Math.sqrt(GAIN[order]) * size ** order;
      values[row * width + rows.width] = size;
    });
    return { width, values };
  },
  measure: ({ simd }, block, out, { order, layers }) =>
    simd.arcCosineBlock(...blockArguments(block, out), order, layers),
  cost: (length, { layers }) => length + 100 * layers,
  transform: () => {},
  overflowAdvice: 'Lower order or layers',
};
