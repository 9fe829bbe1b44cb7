import { toFailure } from '@core/runtime/errors';
import { applyPoint, gridPoints, randomPoints } from '@core/tuning/grid';
import { judgeCells, noScore } from '@core/tuning/judge';
import { MOST_CELLS, type Cell, type Point } from '@core/tuning/results';
import { integerOption } from '../arguments';
import type { Arguments, Command } from '../command';
import { givenAxes, proposedAxes, readGrid } from '../grid-options';
import { refitOption, saveTuned } from '../save-tuned';
import { studyOptions, withStudy, type Study } from '../study';
import { sweepJson, sweepText, sweepWarnings, type SweepResult } from '../sweep-report';

export const sweep: Command = {
  name: 'sweep',
  summary: 'Score a grid of settings on the same folds, and pick the best.',
  operands: ['DATA'],
  options: studyOptions([
    {
      name: 'grid',
      value: 'NAME=VALUES',
      help: 'One axis: C=1,10,100, or log-spaced, gamma=1e-3..1:7 (default: proposed from the data).',
    },
    { name: 'random', value: 'N', help: "Try N random points between the axes' ends, not the whole grid." },
    { name: 'nested', help: 'Repeat the sweep inside each fold, for a score that is not optimistic.' },
    refitOption,
  ]),
  example: 'mercer sweep spam.csv --grid C=1,10,100 --grid gamma=1e-3..1:7 --nested --out model.json',

  run(args) {
    const grid = readGrid(args);
    const draws = integerOption(args, 'random', 1, MOST_CELLS);
    return withStudy(args, { swept: grid.map(({ name }) => name) }, async (study) => {
      const { settings } = study.order;
      const axes = grid.length > 0 ? givenAxes(grid, settings) : await proposedAxes(study);
      const points = draws ? randomPoints(settings, axes, draws, settings.seed) : gridPoints(axes);
      await runSweep(args, study, points);
    });
  },
};

/** Whatever stops the nesting or the refit, and if the sweep itself is cancelled, the finished cells are printed. */
async function runSweep(args: Arguments, study: Study, points: Point[]): Promise<void> {
  const { order, metric, call, warn } = study;
  const finished: (Cell | undefined)[] = [];
  let about: SweepResult['about'] = null;
  let nested: SweepResult['nested'] = null;

  async function report(complete: boolean): Promise<void> {
    const cells = finished.filter((cell) => cell !== undefined);
    if (cells.length === 0) return;
    const verdict = judgeCells(order.settings, cells, metric);
    const result = { cells, planned: points.length, verdict, about, nested, complete };
    await study.report(
      () => sweepJson(study, result),
      () => sweepText(study, result),
    );
  }

  try {
    const { cells, method, baseline, warnings } = await call(
      'tuning.sweep',
      { ...order, points },
      (batch) => {
        for (const { index, cell } of batch) finished[index] = cell;
      },
    );
    warn(warnings);
    const verdict = judgeCells(order.settings, cells, metric);
    if (!verdict) throw noScore(cells, metric);
    about = { method, baseline };
    warn(sweepWarnings(cells, verdict));
    if (args.has('nested')) nested = await call('tuning.nested', { ...order, points, metric });
    warn(nested?.warnings ?? []);
    const { params, metrics } = cells[verdict.best];
    if (args.has('out'))
      await saveTuned(study, applyPoint(order.settings, params), { method, metrics }, nested);
  } catch (error) {
    if (about || toFailure(error).kind === 'cancelled') await report(false);
    throw error;
  }
  await report(true);
}
