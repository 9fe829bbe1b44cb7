import type { TaskKind } from '@core/learners/problem';
import type { Metrics } from '@core/selection/evaluation';
import { formatPercent, formatValue } from '../ui/format';

/** The score that heads a task's results, and the trivial model that it is set against. */
export const HEADLINES: Record<TaskKind, { metric: string; label: string; baseline: string }> = {
  classification: { metric: 'accuracy', label: 'accuracy', baseline: 'the commonest class' },
  regression: { metric: 'rmse', label: 'RMSE', baseline: 'the mean' },
};

export function formatMetric(metrics: Metrics, name: string): string {
  const value = metrics[name] ?? NaN;
  if (Number.isNaN(value)) return 'undefined';
  return name === 'accuracy' ? formatPercent(value) : formatValue(value);
}
