/** Cells of any type as numbers that sort and compare as the cells do. */
import { isNumeric, type Column } from '../table';

/** NaN is missing. */
export function cellKey(column: Column, row: number): number {
  if (isNumeric(column)) return column.values[row];
  return column.codes[row] < 0 ? NaN : column.codes[row];
}

export const sameKey = (a: number, b: number): boolean => a === b || (Number.isNaN(a) && Number.isNaN(b));

/** Several times quicker than a typed array's own `filter`. */
export function rowsWhere(rows: Int32Array, keep: (row: number) => boolean): Int32Array<ArrayBuffer> {
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) if (keep(rows[at])) kept[count++] = rows[at];
  return kept.slice(0, count);
}

/** The rows of each key, or null past `most` keys. Missing cells are not counted. */
export function countKeys(column: Column, rows: Int32Array, most: number): Map<number, KeyCount> | null {
  const counts = new Map<number, KeyCount>();
  for (let at = 0; at < rows.length; at++) {
    const key = cellKey(column, rows[at]);
    const known = counts.get(key);
    if (known) known.count++;
    else if (!Number.isNaN(key) && counts.set(key, { count: 1, first: rows[at] }).size > most) return null;
  }
  return counts;
}

export interface KeyCount {
  count: number;
  /** A row that has the key. */
  first: number;
}
