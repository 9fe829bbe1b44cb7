/** ROC, precision-recall and calibration, as lines to draw and as tables to save. */
import type { ClassCurves } from '@core/selection/evaluation';
import type { CsvCell } from '@core/table/write-csv';
import type { Lines, Series } from '../charts/line-plot';
import { shorten } from '../ui/format';
import { formatMetric } from './format';

export type CurveKind = 'roc' | 'precision' | 'calibration';

/** What happens at one threshold. Precision is NaN when no row is above it. */
export interface Rates {
  precision: number;
  recall: number;
  falsePositiveRate: number;
}

const rates = (hits: number, alarms: number, positives: number, negatives: number): Rates => ({
  precision: hits / (hits + alarms),
  recall: hits / positives,
  falsePositiveRate: alarms / negatives,
});

const ratesAt = (counts: ClassCurves['thresholds'], at: number): Rates =>
  rates(counts.truePositives[at], counts.falsePositives[at], counts.positives, counts.negatives);

/** From the curve at one of its own thresholds, and otherwise from the predictions as they were made. */
export function operatingRates(
  { thresholds }: ClassCurves,
  confusion: number[][],
  threshold?: number,
): Rates {
  const at = threshold === undefined ? -1 : thresholds.threshold.indexOf(threshold);
  if (at >= 0) return ratesAt(thresholds, at);
  const [[rejections, alarms], [misses, hits]] = confusion;
  return rates(hits, alarms, hits + misses, alarms + rejections);
}

function allRates({ thresholds }: ClassCurves): Rates[] {
  return Array.from(thresholds.threshold, (_, at) => ratesAt(thresholds, at));
}

interface Kind {
  label: string;
  axes: [string, string];
  help: string;
  /** Named columns, x and y first; null if the class has no such curve. */
  columns(curves: ClassCurves): Record<string, Series['x']> | null;
}

export const CURVE_KINDS: Record<CurveKind, Kind> = {
  roc: {
    label: 'ROC',
    axes: ['False positive rate', 'True positive rate'],
    help: 'Averaged over the folds. The nearer the top left corner, the better the scores rank the rows.',
    columns: ({ roc }) =>
      roc && { 'false positive rate': roc.falsePositiveRate, 'true positive rate': roc.truePositiveRate },
  },
  precision: {
    label: 'Precision-recall',
    axes: ['Recall', 'Precision'],
    help: 'Recall is the share of the class that is found; precision, the share of those found that are right.',
    columns(curves) {
      const all = allRates(curves);
      if (curves.thresholds.positives === 0) return null;
      const [recall, precision] = [all.map((at) => at.recall), all.map((at) => at.precision)];
      return { recall, precision, threshold: curves.thresholds.threshold };
    },
  },
  calibration: {
    label: 'Calibration',
    axes: ['Predicted probability', 'Observed share'],
    help: 'On the diagonal, rows given 80% belong to the class 80% of the time. Bins of few rows are noisy.',
    columns: ({ calibration: bins }) =>
      bins && { 'predicted probability': bins.predicted, 'observed share': bins.observed, rows: bins.count },
  },
};

function reference(kind: CurveKind, shown: ClassCurves[]): Series[] {
  const line = (label: string, y: number[]) => [{ label, x: [0, 1], y, reference: true }];
  if (kind !== 'precision') return line(kind === 'roc' ? 'Chance' : 'Perfect', [0, 1]);
  if (shown.length !== 1) return [];
  const { positives, negatives } = shown[0].thresholds;
  const share = positives / (positives + negatives);
  return line('Chance', [share, share]);
}

/** Null if no class has that curve. `operating` marks the threshold in use. */
export function curveLines(
  kind: CurveKind,
  shown: ClassCurves[],
  classes: string[],
  operating: Rates | null,
): Lines | null {
  const series = shown.flatMap((curves): Series[] => {
    const columns = CURVE_KINDS[kind].columns(curves);
    if (!columns) return [];
    const [x, y] = Object.values(columns);
    const area = kind === 'roc' && curves.roc ? ` · AUC ${formatMetric('auc', curves.roc.auc, 3)}` : '';
    const label = shorten(classes[curves.class], 24) + area;
    return [{ label, x, y, colour: curves.class, marked: kind === 'calibration' }];
  });
  if (series.length === 0) return null;
  series.push(...reference(kind, shown));
  if (operating && kind !== 'calibration') {
    const { precision, recall, falsePositiveRate } = operating;
    const [x, y] = kind === 'roc' ? [falsePositiveRate, recall] : [recall, precision];
    series.push({ label: 'Threshold', x: [x], y: [y], colour: 0 });
  }
  const [x, y] = CURVE_KINDS[kind].axes.map((label) => ({ label, min: -0.02, max: 1.02 }));
  return { x, y, series };
}

export function curveTable(kind: CurveKind, all: ClassCurves[], classes: string[]): CsvCell[][] {
  const table: CsvCell[][] = [];
  for (const curves of all) {
    const columns = CURVE_KINDS[kind].columns(curves);
    if (!columns) continue;
    if (table.length === 0) table.push(['class', ...Object.keys(columns)]);
    const values = Object.values(columns);
    for (const at of values[0].keys())
      table.push([classes[curves.class], ...values.map((cells) => cells[at])]);
  }
  return table;
}
