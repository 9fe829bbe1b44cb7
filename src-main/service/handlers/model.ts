import { parse } from 'node:path';
import type { Problem } from '@core/learners/problem';
import { usageError } from '@core/runtime/errors';
import { findColumn, isNumeric, type Column, type Table } from '@core/table/table';
import type { Handlers } from '../context';
import { holdFile } from '../files';

/** From about this many rows a fit forks, so its helpers may as well start while it prepares. */
const HEAVY_ROWS = 2000;

/** Numbers are shared but text is copied, so a job gets only its columns, and only the target's spellings. */
function columnsFor(table: Table, { target, features }: Problem): Table {
  const wanted = new Set([target, ...features]);
  const columns = table.columns.filter(({ name }) => wanted.has(name));
  // Only the whole table can say which columns there are instead.
  if (columns.length < wanted.size) for (const name of wanted) findColumn(table, name);
  const lighten = (column: Column) =>
    isNumeric(column) && column.name !== target ? { ...column, spellings: undefined } : column;
  return { ...table, columns: columns.map(lighten) };
}

export const modelHandlers: Handlers<'model.'> = {
  async 'model.fit'({ dataset, problem, settings }, { run, tables, models, expectHeavyWork }) {
    const table = columnsFor(tables.get(dataset), problem);
    const fitting = run('fit', { table, problem, settings });
    if (table.rows >= HEAVY_ROWS) expectHeavyWork();
    const { model, trainingRows, result } = await fitting;
    return { model: models.add({ model, origin: { dataset, trainingRows } }), ...result };
  },

  'model.picture'({ model: id, ...request }, { run, tables, models }) {
    const { model, origin } = models.get(id);
    if (!origin) throw usageError('A model opened from a file has no training rows to draw.');
    const { dataset, trainingRows } = origin;
    const table = columnsFor(tables.get(dataset), trainingRows.dataset.problem);
    return run('draw', { table, model, trainingRows, request });
  },

  'model.validate': ({ dataset, ...order }, { run, tables }) =>
    run('validate', { table: columnsFor(tables.get(dataset), order.problem), ...order }),

  async 'model.save'({ model: id, validation }, { run, models, files }) {
    const { model } = models.get(id);
    const bytes = await run('saveModel', { ...model, validation: validation ?? model.validation });
    const name = `${parse(model.training.source).name}-${model.settings.model}.json`;
    return holdFile(files, { name, bytes });
  },

  async 'model.open'({ file }, { run, models, files }) {
    return { model: models.add({ model: await run('openModel', files.get(file)), origin: null }) };
  },

  async 'model.predict'(input, { run, models, files }) {
    const file = files.get(input.file);
    const { model } = models.get(input.model);
    const { bytes, rows, warnings } = await run('predictFile', { model, file, raw: input.raw ?? false });
    return {
      file: holdFile(files, { name: `${parse(file.name).name}-predictions.csv`, bytes }),
      rows,
      warnings,
    };
  },
};
