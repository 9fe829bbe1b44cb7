// k(x, z) = x·z
import type { KernelFamily } from './family';

export const linear: KernelFamily = {
  name: 'linear',
  label: 'Linear',
  group: 'common',
  formula: 'k(x, z) = x·z',
  tex: String.raw`x \cdot z`,
  help: 'Straight boundaries and flat trends.',
  input: 'scaled',
  parameters: [],
  measure: 'dot',
  transform: () => {},
};
