import type { CsvCell } from '@core/table/write-csv';
import type { Verdict } from '@core/tuning/judge';
import type { Cell } from '@core/tuning/results';

/** A header, then a row for each finished cell with every metric and its standard error. */
export function sweepTable(cells: Cell[], verdict: Verdict | null): CsvCell[][] {
  const names = Object.keys(cells[0]?.params ?? {});
  const metrics = [...new Set(cells.flatMap((cell) => Object.keys(cell.metrics)))];
  const choice = (index: number) =>
    (['best', 'simplest'] as const).filter((role) => verdict?.[role] === index).join(' and ');
  return [
    [...names, ...metrics.flatMap((metric) => [metric, `${metric}_se`]), 'status', 'choice', 'message'],
    ...cells.map((cell, index) => [
      ...names.map((name) => (cell.params[name] === Infinity ? 'inf' : cell.params[name])),
      ...metrics.flatMap((metric) => [cell.metrics[metric] ?? null, cell.standardErrors[metric] ?? null]),
      cell.status,
      choice(index),
      cell.message,
    ]),
  ];
}
