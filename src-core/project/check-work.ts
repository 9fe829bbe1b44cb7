/** What a schema cannot say: that the work's names mean something for this data and this Mercer. */
import { splitColumns, TASKS, type Problem } from '../learners/problem';
import type { Settings } from '../learners/settings';
import { dataError } from '../runtime/errors';
import { checkMetric } from '../selection/metrics';
import type { TableSummary } from '../table/summary';
import { findColumn } from '../table/table';
import { findTunable, tunables } from '../tuning/grid';
import type { Point } from '../tuning/results';
import type { Setup, Sweep, Work } from './work';

/** Listing its tunables looks up the learner and parses the kernel. */
const checkModels = (models: { settings: Settings }[] = []): void =>
  models.forEach(({ settings }) => tunables(settings));

function checkColumns(summary: TableSummary, problem: Problem): void {
  const known = new Set(summary.columns.map(({ name }) => name));
  const unknown = [problem.target, ...problem.features, ...splitColumns(problem)].find(
    (name) => !known.has(name),
  );
  if (unknown !== undefined) findColumn(summary, unknown);
}

function checkSetup({ settings, proposed, design, earlier }: Setup): void {
  for (const { name, values } of [proposed, design, ...earlier].flatMap(({ axes }) => axes)) {
    findTunable(settings, name);
    if (values.length === 0) throw dataError(`A sweep has no values for ${name}.`);
  }
}

function checkSweep({ problem, settings, axes, points, cells, nested }: Sweep): void {
  for (const name of axes) findTunable(settings, name);
  const isOnAxes = (point: Point) =>
    Object.keys(point).length === axes.length && axes.every((name) => name in point);
  if (!points.every(isOnAxes) || !cells.every(({ params }) => isOnAxes(params)))
    throw dataError('A sweep has a cell that does not match its parameters.');
  for (const { metric, result } of nested) {
    checkMetric(metric, problem.task);
    checkModels(result.choices);
  }
}

/** Throws at the first fault. Settings that merely fail to fit are sound: the user may have left them so. */
export function checkWork(work: Work, summary: TableSummary): void {
  const { setups, sweeps, search } = work;
  const subjects = [work, ...setups, ...sweeps, ...(search ? [search] : [])];
  for (const { problem } of subjects) checkColumns(summary, problem);
  checkModels(subjects);
  checkMetric(work.metric, work.problem.task);
  for (const panels of TASKS.map((task) => work.panels[task] ?? [])) {
    checkModels(panels);
    if (new Set(panels.map(({ letter }) => letter)).size < panels.length)
      throw dataError('Two panels have the same letter.');
  }
  setups.forEach(checkSetup);
  sweeps.forEach(checkSweep);
  if (!search) return;
  checkMetric(search.metric, search.problem.task);
  checkModels(search.found.candidates);
  checkModels(search.found.nested?.choices);
}
