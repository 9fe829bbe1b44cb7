import type { OpenedData } from '@core/protocol/calls';
import type { PredictedRows } from '@core/selection/evaluation';
import type { CsvCell } from '@core/table/write-csv';
import { client } from '../api/client';
import { predictionsTable } from './tables';

const ACTUAL = 1;

/** A header, then each prediction followed by its row's cells, less the target that it already gives, if there is one. */
export async function rowsWithCells(
  { dataset, summary: { columns } }: OpenedData,
  target: string | null,
  predicted: PredictedRows,
  classes: string[],
): Promise<CsvCell[][]> {
  const cells = await client.call('data.rows', { dataset, rows: [...predicted.rows] });
  const lines = [columns.map(({ name }) => name), ...cells];
  return predictionsTable(predicted, classes).map((own, line) => [
    ...own.filter((_, column) => target !== null || column !== ACTUAL),
    ...lines[line].filter((_, column) => columns[column].name !== target),
  ]);
}
