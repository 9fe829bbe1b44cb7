/** Turns the data sets that a request names into the tables that its job needs. */
import { splitColumns, type Problem } from '@core/learners/problem';
import type { Plan } from '@core/selection/plan';
import { findColumn, isNumeric, type Column, type Table } from '@core/table/table';
import type { SplitOrder } from '../compute/jobs/splitting';
import type { Stores } from './stores';

/** Numbers are shared but text is copied, so a job gets only its columns, and no feature's spellings. */
export function columnsFor(table: Table, problem: Problem, required = splitColumns(problem)): Table {
  const spelled = new Set([problem.target, ...splitColumns(problem)]);
  const wanted = new Set([...spelled, ...problem.features]);
  const columns = table.columns.filter(({ name }) => wanted.has(name));
  // Only the whole table can say which columns there are instead.
  if (columns.length < wanted.size) {
    for (const name of [problem.target, ...problem.features, ...required]) findColumn(table, name);
  }
  const lighten = (column: Column) =>
    isNumeric(column) && !spelled.has(column.name) ? { ...column, spellings: undefined } : column;
  return { ...table, columns: columns.map(lighten) };
}

/** A test file is never split, so it may lack the columns that steer splits. */
export function splitOrder(
  tables: Stores['tables'],
  { dataset, problem, plan }: { dataset: string; problem: Problem; plan: Plan },
): SplitOrder {
  const table = columnsFor(tables.get(dataset), problem);
  const testTable = plan.method === 'test' ? columnsFor(tables.get(plan.dataset), problem, []) : null;
  return { table, testTable, problem, plan };
}
