import type { Filter } from '@core/table/explore/view';
import type { ColumnType } from '@core/table/table';
import { formatDate, formatValue } from '../ui/format';

const DAY_MS = 86_400_000;

export const dayText = (days: number): string => formatDate(Math.floor(days));

/** From an input's `valueAsNumber`. A range of dates runs to the end of its last day. */
export function readBound(typed: number, type: ColumnType, end: 'min' | 'max'): number | undefined {
  if (!Number.isFinite(typed)) return undefined;
  return type === 'date' ? (typed + (end === 'max' ? DAY_MS - 1 : 0)) / DAY_MS : typed;
}

export function describeFilter(
  { column, min, max, levels, contains, missing }: Filter,
  type: ColumnType,
): string {
  if (missing === 'only') return `${column} is missing`;
  const [low, high] = [min, max].map((end) =>
    end === undefined ? '' : type === 'date' ? dayText(end) : formatValue(end, 12),
  );
  if (low && high) return `${column}: ${low} to ${high}`;
  if (low || high) return `${column} ${low ? '≥' : '≤'} ${low || high}`;
  const parts = [contains && `contains “${contains}”`, levels && `is ${levels.join(' or ')}`].filter(Boolean);
  return `${column} ${parts.join(' and ') || 'is not missing'}`;
}
