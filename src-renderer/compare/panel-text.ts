/** A panel's figures in words and as a table. Only current results are read. */
import { counted } from '@core/runtime/wording';
import type { CsvCell } from '@core/table/write-csv';
import { pictureTable } from '../charts/picture-export';
import { formatDuration } from '../ui/format';
import { formatInterval, formatMetric, metricInWords } from '../validation/format';
import type { Panel } from './panel.svelte';

/** "28 support vectors · 9 ms" */
export function costOf({ fit }: Panel): string {
  if (!fit.current) return '';
  const { report, seconds } = fit.current.result;
  const size = report.svm ? counted(report.svm.supportVectors, 'support vector') : report.solver;
  return `${size} · ${formatDuration(seconds)}`;
}

export function scoreOf({ validation: { current }, converged }: Panel, metric: string): string {
  if (!current) return 'Not validated';
  const interval = formatInterval(metric, current.intervals[metric]);
  const score = `${formatMetric(metric, current.metrics[metric])} ${metricInWords(metric)}`;
  return score + (interval && ` (${interval})`) + (converged ? '' : ', not converged');
}

/** Every panel's rows and grid, one under another. */
export function panelsTable(panels: Panel[]): CsvCell[][] {
  return panels.flatMap(({ name, view }, index) => {
    const [header, ...rows] = view ? pictureTable(view) : [[]];
    return [...(index === 0 ? [['panel', ...header]] : []), ...rows.map((row) => [name, ...row])];
  });
}
