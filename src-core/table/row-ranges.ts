/** Sets of table rows as ascending, disjoint runs, which stay small when a filter leaves out many. */
import * as v from 'valibot';

const row = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Each run is its first and last row, counting from 0. */
export const RowRangesSchema = v.array(v.tuple([row, row]));
export type RowRanges = v.InferOutput<typeof RowRangesSchema>;

/** 1 for each of the table's rows that is in a run. */
export function rowMask(ranges: RowRanges, rows: number): Uint8Array {
  const mask = new Uint8Array(rows);
  for (const [first, last] of ranges) mask.fill(1, first, last + 1);
  return mask;
}

export function rowRanges(mask: Uint8Array): RowRanges {
  const ranges: RowRanges = [];
  for (let first = mask.indexOf(1); first >= 0;) {
    const end = mask.indexOf(0, first);
    ranges.push([first, (end < 0 ? mask.length : end) - 1]);
    first = end < 0 ? -1 : mask.indexOf(1, end);
  }
  return ranges;
}
