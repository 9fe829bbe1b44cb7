/** A ranking as it is shown: its rows, its scale, and what it comes to in words. */
import type { Interval, Rank } from '../selection/evaluation';
import { findMetric } from '../selection/metrics';
import type { CsvCell } from '../table/write-csv';
import { extent, padded } from './extent';
import { formatValue } from './format';

export interface Standing extends Omit<Rank, 'index'> {
  /** Unique, as is the name with its letter. */
  key: string;
  letter?: string;
  title: string;
  detail: string;
  /** Why the score may mislead, or why there is none. */
  trouble?: string;
}

const MOST_NAMED = 3;

const nameOf = ({ title, letter }: Standing) => (letter ? `${title} (${letter})` : title);

function listed(standings: Standing[]): string {
  if (standings.length > MOST_NAMED) return `${standings.length} others`;
  return new Intl.ListFormat('en-GB').format(standings.map(nameOf));
}

/** Signed, and in percentage points for a share. */
function formatDifference(metric: string, value: number): string {
  const size = findMetric(metric).isShare
    ? Math.abs(100 * value).toFixed(1)
    : formatValue(Math.abs(value), 2);
  return `${Number(size) === 0 ? '' : value > 0 ? '+' : '−'}${size}`;
}

/** "−0.4 (−2.6 to +1.8)"; empty for the leader. */
export function differenceOf({ difference }: Standing, metric: string): string {
  if (!difference) return '';
  const range = difference.interval?.map((end) => formatDifference(metric, end)).join(' to ');
  return formatDifference(metric, difference.value) + (range ? ` (${range})` : '');
}

export function verdictOf({ score, difference }: Pick<Standing, 'score' | 'difference'>): string {
  if (score === null) return 'No score';
  if (!difference) return 'Leads';
  if (difference.distinguishable) return 'Worse';
  return difference.interval ? 'Indistinguishable' : 'Cannot tell';
}

/** The ranking in a sentence or two. */
export function conclusion(standings: Standing[], metric: string, baseline: number | null): string {
  const [leader, ...others] = standings.filter(({ score }) => score !== null);
  const { label, higherIsBetter } = findMetric(metric);
  if (!leader) return `${label} is undefined for these models. Choose another metric.`;
  const close = others.filter(({ difference }) => !difference?.distinguishable);
  const worstCase = leader.interval?.[higherIsBetter ? 0 : 1] ?? leader.score;
  const nearBaseline =
    baseline !== null &&
    worstCase !== null &&
    (higherIsBetter ? worstCase <= baseline : worstCase >= baseline);
  const rivals = others.length === 1 ? listed(others) : 'all the others';
  return [
    others.length === 0 && `${nameOf(leader)} is the only model with a score.`,
    others.length > 0 && close.length === 0 && `${nameOf(leader)} is better than ${rivals}.`,
    close.length > 0 &&
      `${nameOf(leader)} leads, but on this data it cannot be told apart from ${listed(close)}.`,
    nearBaseline && 'It is not clearly better than the baseline.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The scale of the bars. A baseline so far off that it would squeeze the intervals is left off it. */
export function barScale(standings: Standing[], baseline: number | null) {
  const scores = standings.flatMap(({ score, interval }) => [score ?? NaN, ...(interval ?? [])]);
  const [low, high] = extent(scores);
  const holdsBaseline = baseline !== null && Math.max(low - baseline, baseline - high) <= (high - low) / 2;
  const ends = extent(scores, holdsBaseline ? [baseline] : []);
  const { min, max } = padded(ends);
  return {
    ends,
    /** Null unless it is on the scale. */
    baseline: holdsBaseline ? baseline : null,
    offScale:
      baseline === null || holdsBaseline ? '' : baseline < low ? '← off the scale' : 'off the scale →',
    /** From 0 to 1. */
    place: (score: number) => (score - min) / (max - min),
  };
}

export function standingsTable(
  standings: Standing[],
  scoreName: string,
  baseline: number | null,
): CsvCell[][] {
  const ends = (interval?: Interval) => interval ?? [null, null];
  return [
    [
      'rank',
      'model',
      'settings',
      scoreName,
      'low',
      'high',
      'baseline',
      'difference from leader',
      'difference low',
      'difference high',
      'verdict',
      'note',
    ],
    ...standings.map((standing, place) => [
      place + 1,
      nameOf(standing),
      standing.detail,
      standing.score,
      ...ends(standing.interval),
      baseline,
      standing.difference?.value ?? null,
      ...ends(standing.difference?.interval),
      verdictOf(standing),
      standing.trouble ?? null,
    ]),
  ];
}
