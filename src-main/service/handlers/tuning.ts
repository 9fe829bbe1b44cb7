import type { CallPartial } from '@core/protocol/calls';
import { defaultMetric } from '@core/selection/metrics';
import { noScore } from '@core/tuning/judge';
import type { Cell } from '@core/tuning/results';
import type { Handlers } from '../context';
import { columnsFor, splitOrder } from '../orders';

type FinishedCells = CallPartial<'tuning.sweep'>;

export const tuningHandlers: Handlers<'tuning.'> = {
  'tuning.propose': ({ dataset, problem, settings }, { run, tables }) =>
    run('propose', { table: columnsFor(tables.get(dataset), problem), problem, settings }),

  async 'tuning.sweep'({ settings, points, ...input }, context, sendPartial) {
    const { run, tables, cells: memory } = context;
    const table = tables.get(input.dataset);
    const order = { ...splitOrder(tables, input), settings };
    const { keys, ...about } = await run('planSweep', { ...order, points });

    const cells = new Array<Cell>(points.length);
    function accept(finished: FinishedCells): void {
      for (const { index, cell } of finished) {
        cells[index] = cell;
        memory.remember(table, keys[index], cell);
      }
      if (finished.length > 0) sendPartial(finished);
    }

    // The same settings may have been reached by other axes, so a known cell takes this sweep's names.
    accept(
      points.flatMap((params, index) => {
        const cell = memory.recall(table, keys[index]);
        return cell ? [{ index, cell: { ...cell, params } }] : [];
      }),
    );

    const fresh = [...points.keys()].filter((index) => !cells[index]);
    if (fresh.length > 0) {
      const acceptFresh = (finished: FinishedCells) =>
        accept(finished.map(({ index, cell }) => ({ index: fresh[index], cell })));
      const scoring = run(
        'scoreCells',
        { ...order, points: fresh.map((index) => points[index]) },
        { onPartial: acceptFresh },
      );
      context.expectHeavyWork();
      const scored = (await scoring).map((cell, index) => ({ index, cell }));
      acceptFresh(scored.filter(({ index }) => !cells[fresh[index]]));
    }

    if (cells.every(({ status }) => status === 'failed')) {
      throw noScore(cells, defaultMetric(input.problem.task));
    }
    return { cells, computed: fresh.length, ...about };
  },

  'tuning.nested': ({ settings, points, metric, ...input }, { run, tables }) =>
    run('nest', { ...splitOrder(tables, input), settings, points, metric }),

  'tuning.search': ({ dataset, problem, plan, ...search }, { run, tables }, sendPartial) =>
    run('search', { ...splitOrder(tables, { dataset, problem, plan }), search }, { onPartial: sendPartial }),
};
