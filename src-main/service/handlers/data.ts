import type { OpenedData } from '@core/protocol/calls';
import { usageError } from '@core/runtime/errors';
import { counted } from '@core/runtime/wording';
import { cellText } from '@core/table/cells';
import { columnTypes, type Table } from '@core/table/table';
import type { HeldFile } from '../../compute/file-source';
import type { ReadTable } from '../../compute/jobs/reading';
import type { Context, Handlers } from '../context';

export function holdTable(
  { table, summary, original }: ReadTable,
  { tables, originals }: Context,
): OpenedData {
  if (original) originals.set(table, original);
  return { dataset: tables.add(table), summary };
}

export const openData = async (file: HeldFile, context: Context, like?: Table): Promise<OpenedData> =>
  holdTable(await context.run('openTable', { file, types: like && columnTypes(like) }), context);

export const dataHandlers: Handlers<'data.'> = {
  'data.open': ({ file, like }, context) =>
    openData(context.files.get(file), context, like === undefined ? undefined : context.tables.get(like)),

  'data.close'({ dataset }, { tables }) {
    tables.remove(dataset);
    return {};
  },

  'data.rows'({ dataset, rows }, { tables }) {
    const table = tables.get(dataset);
    return rows.map((row) => {
      if (row >= table.rows) {
        throw usageError(`${table.name} has ${counted(table.rows, 'row')}, so there is no row ${row + 1}.`);
      }
      return table.columns.map((column) => cellText(column, row));
    });
  },
};
