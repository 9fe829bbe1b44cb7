/** Which rows a table shows, and in what order. The table itself never changes. */
import * as v from 'valibot';
import { range } from '../../linalg/vectors';
import { findColumn, isMissing, isNumeric, type Column, type Table } from '../table';
import { cellKey, rowsWhere } from './keys';

/** A missing cell meets no condition on its value. */
export const FilterSchema = v.object({
  column: v.string(),
  /** Inclusive, for numbers and dates. */
  min: v.optional(v.number()),
  max: v.optional(v.number()),
  levels: v.optional(v.array(v.string())),
  /** In any case. */
  contains: v.optional(v.string()),
  /** Only the missing cells, whatever else is set, or none of them. */
  missing: v.optional(v.picklist(['only', 'none'])),
});
export type Filter = v.InferOutput<typeof FilterSchema>;

export const ViewSchema = v.object({
  sort: v.optional(v.object({ column: v.string(), descending: v.boolean() })),
  /** A row must pass them all. */
  filters: v.array(FilterSchema),
});
export type View = v.InferOutput<typeof ViewSchema>;

export const isBlankFilter = ({ min, max, levels, contains, missing }: Filter): boolean =>
  min === undefined && max === undefined && !levels && !contains && !missing;

function rowTest(column: Column, filter: Filter): (row: number) => boolean {
  if (filter.missing === 'only') return (row) => isMissing(column, row);
  if (isNumeric(column)) {
    const { min = -Infinity, max = Infinity } = filter;
    return (row) => column.values[row] >= min && column.values[row] <= max;
  }
  const chosen = filter.levels && new Set(filter.levels);
  const part = filter.contains?.toLowerCase() ?? '';
  const passes = column.levels.map(
    (level) => chosen?.has(level) !== false && level.toLowerCase().includes(part),
  );
  return (row) => column.codes[row] >= 0 && passes[column.codes[row]];
}

/** Ties keep their order and missing cells come last, in either direction. */
export function sortRows(column: Column, rows: Int32Array, descending = false): Int32Array<ArrayBuffer> {
  const keys = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) keys[at] = (descending ? -1 : 1) * cellKey(column, rows[at]);
  // A sort without a comparison is native, and puts NaN last. Each row then finds its place by bisection.
  const sorted = keys.slice().sort();
  const taken = new Int32Array(rows.length);
  const order = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const key = keys[at];
    const isLast = Number.isNaN(key);
    let low = 0;
    for (let high = rows.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (isLast ? !Number.isNaN(sorted[middle]) : sorted[middle] < key) low = middle + 1;
      else high = middle;
    }
    order[low + taken[low]++] = rows[at];
  }
  return order;
}

export function viewRows(table: Table, { sort, filters }: View): Int32Array<ArrayBuffer> {
  let rows = range(table.rows);
  for (const filter of filters) {
    if (!isBlankFilter(filter)) rows = rowsWhere(rows, rowTest(findColumn(table, filter.column), filter));
  }
  return sort ? sortRows(findColumn(table, sort.column), rows, sort.descending) : rows;
}
