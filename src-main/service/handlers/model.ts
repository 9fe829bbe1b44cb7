import { parse } from 'node:path';
import type { CallInput } from '@core/protocol/calls';
import { usageError } from '@core/runtime/errors';
import type { Table } from '@core/table/table';
import type { Jobs } from '../../compute/jobs';
import type { Context, Handlers } from '../context';
import { holdFile } from '../files';
import { columnsFor } from '../orders';
import { WARM_UP_SLOT, warmUp } from '../warm-up';

/** From about this many rows a fit forks, so its helpers may as well start while it prepares. */
const HEAVY_ROWS = 2000;
/** A first fit quicker than this is mostly unoptimised code. */
const QUICK_SECONDS = 0.4;

const drawnTables = new WeakSet<Table>();

async function draw(
  { model: id, ...request }: CallInput<'model.picture'>,
  { run, tables, models, keepSpare }: Context,
) {
  const { model, origin } = models.get(id);
  if (!origin) throw usageError('A model opened from a file has no training rows to draw.');
  const { dataset, trainingRows } = origin;
  const table = columnsFor(tables.get(dataset), trainingRows.dataset.problem);
  // Where there is a picture, there are sliders.
  return run('draw', { table, model, trainingRows, request }).finally(keepSpare);
}

export const modelHandlers: Handlers<'model.'> = {
  async 'model.fit'({ dataset, problem, settings, picture: request }, context) {
    const { run, tables, models, expectHeavyWork } = context;
    const whole = tables.get(dataset);
    const table = columnsFor(whole, problem);
    context.slots.cancel(WARM_UP_SLOT);
    const order = { table, problem, settings };
    const fitting: Promise<ReturnType<Jobs['fitAndDraw']>> = request
      ? run('fitAndDraw', { ...order, request })
      : run('fit', order);
    if (table.rows >= HEAVY_ROWS) expectHeavyWork();
    const { model, trainingRows, result, picture } = await fitting;
    const id = models.add({ model, origin: { dataset, trainingRows } });
    if (!request) return { model: id, ...result };
    context.keepSpare();
    if (picture && !drawnTables.has(whole) && result.seconds < QUICK_SECONDS) {
      // A slider gives a number for what the first fit left automatic.
      warmUp(context, { ...order, settings: result.settings }, { ...request, axes: picture.axes });
    }
    drawnTables.add(whole);
    return { model: id, ...result, picture };
  },

  'model.picture': draw,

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
