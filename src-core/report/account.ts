/** What became of every row of a table. Row numbers start at 0 here, and at 1 when shown. */
import { hasTarget, type Problem } from '../learners/problem';
import { range } from '../linalg/vectors';
import { isLogged, type ColumnEncoding } from '../preprocess/encoder';
import { rowMask } from '../table/row-ranges';
import { findColumn, isMissing, isNumeric, type Table } from '../table/table';

/** Each row is in exactly one of the first five. */
export interface RowAccount {
  complete: number;
  /** Used, with at least one number imputed. */
  imputed: number;
  /** Used, with every number present, but with a category or text missing. */
  missingLevel: number;
  withoutTarget: Int32Array;
  /** Left out by choice, with or without a target. */
  excluded: Int32Array;
  /** For each column that the model reads, the used rows that lack it. */
  gaps: { column: ColumnEncoding; rows: Int32Array }[];
}

export function accountForRows(
  table: Table,
  { target, task, excluded = [] }: Pick<Problem, 'target' | 'task' | 'excluded'>,
  columns: ColumnEncoding[],
): RowAccount {
  const [all, targets] = [range(table.rows), hasTarget({ task }) && findColumn(table, target)];
  const lacksTarget = (row: number) => targets && isMissing(targets, row);
  const isExcluded = rowMask(excluded, table.rows);
  const kept = all.filter((row) => !isExcluded[row]);
  const used = kept.filter((row) => !lacksTarget(row));
  const gaps = columns
    .map((column) => {
      const cells = findColumn(table, column.name);
      // Only a test file can hold a value with no logarithm.
      const hasNoLog = (row: number) => isLogged(column) && isNumeric(cells) && cells.values[row] <= 0;
      return { column, rows: used.filter((row) => isMissing(cells, row) || hasNoLog(row)) };
    })
    .filter(({ rows }) => rows.length > 0);
  const [incomplete, imputed] = [new Set<number>(), new Set<number>()];
  for (const { column, rows } of gaps) {
    for (const row of rows) incomplete.add(row);
    if ('median' in column) for (const row of rows) imputed.add(row);
  }
  return {
    complete: used.length - incomplete.size,
    imputed: imputed.size,
    missingLevel: incomplete.size - imputed.size,
    withoutTarget: kept.filter(lacksTarget),
    excluded: all.filter((row) => isExcluded[row]),
    gaps,
  };
}

/** Ascending rows as "4", "9–12". */
export function rowRuns(rows: Int32Array): string[] {
  const runs: string[] = [];
  for (let first = 0, last = 0; first < rows.length; first = ++last) {
    while (rows[last + 1] === rows[last] + 1) last++;
    runs.push(first === last ? `${rows[first] + 1}` : `${rows[first] + 1}–${rows[last] + 1}`);
  }
  return runs;
}
