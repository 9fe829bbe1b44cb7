import type { Problem } from '@core/learners/problem';
import { rowMask, rowRanges, type RowRanges } from '@core/table/row-ranges';

export function withRanges(problem: Problem, excluded: RowRanges): Problem {
  const changed: Problem = { ...problem, excluded };
  if (excluded.length === 0) delete changed.excluded;
  return changed;
}

/** Leaves rows out, or brings them back. */
export function withExcluded(
  problem: Problem,
  tableRows: number,
  rows: Iterable<number>,
  out: boolean,
): Problem {
  const mask = rowMask(problem.excluded ?? [], tableRows);
  for (const row of rows) mask[row] = Number(out);
  return withRanges(problem, rowRanges(mask));
}

export const withMoreExcluded = (problem: Problem, tableRows: number, more: RowRanges): Problem =>
  withRanges(problem, rowRanges(rowMask([...(problem.excluded ?? []), ...more], tableRows)));

export const countRows = (ranges: RowRanges = []): number =>
  ranges.reduce((count, [first, last]) => count + last - first + 1, 0);
