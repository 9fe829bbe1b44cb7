import { cellText } from '@core/table/cells';
import { readTable } from '@core/table/read';
import { openGrid } from '@core/table/formats/open';
import { rowBatches } from '@core/table/stream';
import { bytesSource } from '@core/table/source';

export const sourceOf = (content) =>
  bytesSource('data.csv', typeof content === 'string' ? new TextEncoder().encode(content) : content);

/** The summary, with the names, the types and the cells by row as the window would show them. */
export function read(content, options?) {
  const { table, summary } = readTable(sourceOf(content), options);
  return {
    ...summary,
    table,
    names: table.columns.map(({ name }) => name),
    types: table.columns.map(({ type }) => type),
    cells: Array.from({ length: table.rows }, (_, row) => table.columns.map((c) => cellText(c, row))),
    notices: summary.warnings.join('\n'),
  };
}

/** Reads the cells as the second column of a table. */
export function readColumn(cells, { delimiter = ',', type = undefined } = {}) {
  const lines = cells.map((cell) => `k${delimiter}"${cell}"`);
  const result = read([`key${delimiter}v`, ...lines].join('\n'), { types: type ? { v: type } : {} });
  return { ...result.columns[1], cells: result.cells.map((row) => row[1]), notices: result.notices };
}

export function records(content) {
  const grid = openGrid(sourceOf(content));
  const [header, batches] = [grid.header, rowBatches(grid)];
  return [header, ...[...batches].flat()];
}

export const series = (length, cell) => Array.from({ length }, (_, at) => cell(at));
