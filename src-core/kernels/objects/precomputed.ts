// k(x, z) = x's value in z's column. The input (see preprocess/given-matrix.ts) is a row's n kernel values, and last
// its own place in the training matrix, from 1, or 0 for a new row. So for a stored row z, k(x, z) = x[z[n] − 1].
import { dataError } from '../../runtime/errors';
import type { KernelFamily } from '../family';
import { RowFault } from '../row-fault';
import { measurePairs } from './pairwise';
import { eachRow, numbersIn } from './rows';

function lookUp(x: Float64Array, z: Float64Array): number {
  const [i, j] = [x[x.length - 1] - 1, z[z.length - 1] - 1];
  // The mean makes a matrix that was rounded unevenly exactly symmetric.
  if (i >= 0 && j >= 0) return (x[j] + z[i]) / 2;
  if (i >= 0 || j >= 0) return j >= 0 ? x[j] : z[i];
  throw dataError(
    'This needs the kernel value of a new row with itself, which a precomputed matrix does not hold. ' +
      'Use a model without a credible band, and do not normalise the kernel.',
  );
}

export const precomputed: KernelFamily = {
  name: 'precomputed',
  label: 'Precomputed matrix',
  group: 'given',
  formula: 'k(xᵢ, xⱼ) = Kᵢⱼ',
  tex: String.raw`K_{xz}`,
  help: 'The table already holds the kernel value of every pair of rows.',
  syntax: 'A symmetric matrix: a number column for each row of the table, in the order of the rows.',
  input: 'matrix',
  parameters: [],
  embed: (rows) => ({
    lists: eachRow(rows, (row) => {
      const values = numbersIn(rows, row);
      const gap = values.findIndex(Number.isNaN);
      if (gap >= 0) throw new RowFault(row, gap, 'a kernel value is missing.');
      return values;
    }),
  }),
  measure: (engine, block, out) => measurePairs(engine, block, out, lookUp),
  cost: () => 200,
  transform: () => {},
};
