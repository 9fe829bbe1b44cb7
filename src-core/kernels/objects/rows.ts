/** Reads each row's object from its cells. */
import { counted, quote } from '../../runtime/wording';
import { DECIMAL, itemsOf } from '../../table/text-content';
import type { Embedded, KernelParameter, Rows } from '../family';
import { RowFault } from '../row-fault';

export const eachRow = <Result>({ count }: Rows, read: (row: number) => Result): Result[] =>
  Array.from({ length: count }, (_, row) => read(row));

export function cellsOf(rows: Rows, row: number): string[] {
  if (!('cells' in rows)) throw new Error('A number input was read as text');
  return rows.cells.slice(row * rows.width, (row + 1) * rows.width);
}

/** A fault in a whole row, which names the column if there is only one. */
export const rowFault = ({ width }: Rows, row: number, cause: string): RowFault =>
  new RowFault(row, width === 1 ? 0 : null, cause);

const LARGEST = 1e100;

/** A row's run of number columns, or else the numbers written in its cells, in order. There is at least one. */
export function numbersIn(rows: Rows, row: number): Float64Array {
  if ('values' in rows) return rows.values.subarray(row * rows.width, (row + 1) * rows.width);
  const numbers = cellsOf(rows, row).flatMap((cell, feature) =>
    itemsOf(cell).map((item) => {
      if (DECIMAL.test(item) && Math.abs(Number(item)) <= LARGEST) return Number(item);
      const cause = DECIMAL.test(item) ? 'is too large to compute with' : 'is not a number';
      throw new RowFault(row, feature, `${quote(item)} ${cause}. Write numbers with spaces between them.`);
    }),
  );
  if (numbers.length === 0)
    throw rowFault(rows, row, 'there are no numbers. Fill it in, or leave the row out.');
  return new Float64Array(numbers);
}

/** As `numbersIn`, where every row must have as many. */
export function exactly(rows: Rows, row: number, count: number, noun: string): Float64Array {
  const numbers = numbersIn(rows, row);
  if (numbers.length === count) return numbers;
  throw rowFault(rows, row, `there should be ${counted(count, noun)}, not ${numbers.length}.`);
}

/** The commonest count of numbers in a row; the larger, if two are as common. */
export function usualLength(rows: Rows): number {
  const tally = new Map<number, number>();
  for (const length of eachRow(rows, (row) => numbersIn(rows, row).length))
    tally.set(length, (tally.get(length) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 1;
}

/** How many numbers make a row. It is saved with the model, so that new rows are held to it. */
export const lengthParameter = (name: string, help: string): KernelParameter => ({
  name,
  symbol: name,
  help,
  domain: 'positive-integer',
  range: [3, 100],
  log: false,
  advanced: true,
  default: ({ rows }) => usualLength(rows),
});

/** Joins one vector of this width for each row. */
export function embedVectors(
  rows: Rows,
  width: number,
  vector: (row: number) => ArrayLike<number>,
): Embedded {
  const vectors = eachRow(rows, vector);
  const values = new Float64Array(rows.count * width);
  vectors.forEach((each, row) => values.set(each, row * width));
  return { width, values };
}
