import { parse } from 'node:path';
import { usageError } from '@core/runtime/errors';
import type { Handlers } from '../context';
import { holdFile } from '../files';
import { columnsFor } from '../orders';

/** From about this many rows a fit forks, so its helpers may as well start while it prepares. */
const HEAVY_ROWS = 2000;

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

  async 'model.save'({ model: id, validation }, { run, models, files }) {
    const { model } = models.get(id);
    const bytes = await run('saveModel', { ...model, validation: validation ?? model.validation });
    const name = `${parse(model.training.source).name}-${model.settings.model}.json`;
    return holdFile(files, { name, bytes });
  },

  async 'model.open'({ file }, { run, models, files }) {
    return { model: models.add({ model: await run('openModel', files.get(file)), origin: null }) };
  },
};
