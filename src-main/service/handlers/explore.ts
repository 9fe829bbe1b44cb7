import { isNumeric, type Table } from '@core/table/table';
import type { Handlers } from '../context';

/** Numbers and codes are shared with a worker, but levels are copied: only the named columns take theirs. */
function withLevelsOf(table: Table, names: string[]): Table {
  const named = new Set(names);
  const columns = table.columns.map((column) =>
    isNumeric(column) || named.has(column.name) ? column : { ...column, levels: [] },
  );
  return { ...table, columns };
}

export const exploreHandlers: Handlers<'explore.'> = {
  'explore.view'({ dataset, view }, { run, tables }) {
    const filtered = view.filters.map(({ column }) => column);
    return run('viewRows', { table: withLevelsOf(tables.get(dataset), filtered), view });
  },

  'explore.notices'({ dataset, problem, identifiers }, { run, tables }) {
    const table = withLevelsOf(tables.get(dataset), [problem.target, ...problem.features]);
    return run('tableNotices', { table, problem, identifiers });
  },

  'explore.scatter': ({ dataset, problem, columns }, { run, tables }) =>
    run('scatter', { table: withLevelsOf(tables.get(dataset), [problem.target]), problem, columns }),

  'explore.map': ({ dataset, ...order }, { run, tables }) =>
    run('mapData', { table: tables.get(dataset), ...order }),
};
