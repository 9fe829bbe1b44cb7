// k(x, z) = Σ √(pᵢ qᵢ), where p and q are the rows' `bins` numbers (see `numbersIn`), each divided by its row's total.
import { sum } from '../../linalg/vectors';
import type { KernelFamily } from '../family';
import { embedVectors, exactly, lengthParameter, rowFault } from './rows';

export const hellinger: KernelFamily = {
  name: 'hellinger',
  label: 'Hellinger',
  group: 'distributions',
  formula: 'k(p, q) = Σ √(pᵢ qᵢ)',
  tex: String.raw`\sum_i \sqrt{\frac{x_i}{\sum_j x_j} \, \frac{z_i}{\sum_j z_j}}`,
  help: 'Histograms are alike if they overlap, whatever their totals.',
  syntax: 'Counts or shares: a column for each bin, or one cell such as 4 0 7 1.',
  input: 'list',
  parameters: [lengthParameter('bins', 'How many bins every histogram has.')],
  embed: (rows, { bins }) =>
    embedVectors(rows, bins, (row) => {
      const counts = exactly(rows, row, bins, 'bin');
      const negative = counts.findIndex((count) => count < 0);
      if (negative >= 0)
        throw rowFault(
          rows,
          row,
          `bin ${negative + 1} holds ${counts[negative]}, but a count cannot be negative.`,
        );
      const total = sum(counts);
      if (total === 0) throw rowFault(rows, row, 'every bin holds 0, so it is not a distribution.');
      return counts.map((count) => Math.sqrt(count / total));
    }),
  measure: 'dot',
  transform: () => {},
};
