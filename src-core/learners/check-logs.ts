import { dataError, usageError } from '../runtime/errors';
import { counted, quote } from '../runtime/wording';
import { findColumn, isNumeric, type Table } from '../table/table';
import { usedLogs, type Problem } from './problem';

const HOLDS = { category: 'categories', date: 'dates', text: 'text' };

/** Refuses a logarithm of anything but numbers that are above 0 in all these rows. */
export function checkLogs(table: Table, problem: Problem, rows: Int32Array): void {
  for (const name of usedLogs(problem)) {
    const column = findColumn(table, name);
    const refusal = `Cannot take the logarithm of ${quote(name)}`;
    if (column.type !== 'number')
      throw usageError(`${refusal}: it holds ${HOLDS[column.type]}, not numbers.`);
    if (name === problem.target && problem.task === 'classification') {
      throw usageError(
        `${refusal}: its values are the classes. Make the task regression, or drop the logarithm.`,
      );
    }
    if (!isNumeric(column)) continue;
    const bad = rows.filter((row) => column.values[row] <= 0);
    if (bad.length === 0) continue;
    const others = bad.length > 1 ? `, and it is 0 or less in ${counted(bad.length - 1, 'more row')}` : '';
    throw dataError(
      `${refusal}: it is ${column.values[bad[0]]} in row ${bad[0] + 1}${others}. A logarithm needs values above 0, so leave out such rows or drop the logarithm.`,
    );
  }
}
