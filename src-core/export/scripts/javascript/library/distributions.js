import { counted, PLAIN, quote } from '../cells.js';
import { Fault } from '../machine.js';
import { dot } from './vectors.js';

// ---- Kernels on lists of numbers ----

/** It names the column if there is only one. */
export const rowFault = (row, cause) => new Fault(cause, row.length === 1 ? 0 : undefined);

export const itemsOf = (cell) => cell.match(/[^\s,;[\]()]+/g) ?? [];

/** A run of number columns, or else the numbers written in the cells. */
export function numbersIn(row) {
  if (row instanceof Float64Array) return row;
  const found = row.flatMap((cell, feature) =>
    itemsOf(cell).map((item) => {
      const isDecimal = PLAIN['.'].test(item);
      if (isDecimal && Math.abs(Number(item)) <= 1e100) return Number(item);
      const cause = isDecimal ? 'is too large to compute with' : 'is not a number';
      throw new Fault(`${quote(item)} ${cause}. Write numbers with spaces between them.`, feature);
    }),
  );
  if (found.length === 0) throw rowFault(row, 'there are no numbers. Fill it in, or leave the row out.');
  return new Float64Array(found);
}

export function exactly(row, count, noun) {
  const found = numbersIn(row);
  if (found.length === count) return found;
  throw rowFault(row, `there should be ${counted(count, noun)}, not ${found.length}.`);
}

export function hellingerEmbed(row, { bins }) {
  const counts = exactly(row, bins, 'bin');
  const at = counts.findIndex((count) => count < 0);
  if (at >= 0) throw rowFault(row, `bin ${at + 1} holds ${counts[at]}, but a count cannot be negative.`);
  const total = counts.reduce((sum, count) => sum + count);
  if (total === 0) throw rowFault(row, 'every bin holds 0, so it is not a distribution.');
  return counts.map((count) => Math.sqrt(count / total));
}

export const hellingerKernel = dot;

export function meanEmbeddingEmbed(row) {
  const draws = numbersIn(row);
  if (draws.length <= 2000) return draws;
  throw rowFault(
    row,
    `there are ${counted(draws.length, 'number')}, and the mean embedding takes at most 2,000.`,
  );
}

/** The mean of a Gaussian kernel over every pair of draws. */
export function meanEmbeddingKernel(x, z, { gamma }) {
  let sum = 0;
  for (const a of x) for (const b of z) sum += Math.exp(-gamma * (a - b) * (a - b));
  return sum / (x.length * z.length);
}
