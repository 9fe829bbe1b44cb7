// k(x, z) = x·z / (‖x‖‖z‖), and 0 for a row of zeros
import type { KernelFamily } from '../family';
import { unitRows } from './shared';

export const cosine: KernelFamily = {
  name: 'cosine',
  label: 'Cosine',
  group: 'vectors',
  formula: 'k(x, z) = x·z/(‖x‖‖z‖)',
  tex: String.raw`\frac{x \cdot z}{\lVert x \rVert \lVert z \rVert}`,
  help: 'Compares the directions of rows and ignores their sizes.',
  input: 'scaled',
  parameters: [],
  embed: (rows) => ({ width: rows.width, values: unitRows(rows).values }),
  measure: 'dot',
  transform: () => {},
};
