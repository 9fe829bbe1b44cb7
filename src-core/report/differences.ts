/** Sets a project's saved scores beside the same ones computed afresh. */
import * as v from 'valibot';
import type { Work } from '../project/work';
import type { Interval, Metrics } from '../selection/evaluation';
import type { Nested } from '../tuning/results';

/** Relative, or absolute below 1e-3: more than processors and thread counts differ by in rounding. */
const TOLERANCE = 1e-9;

export const CheckSchema = v.object({
  /** How many saved numbers were looked at. */
  compared: v.number(),
  differences: v.array(
    v.object({ where: v.string(), saved: v.nullable(v.number()), now: v.nullable(v.number()) }),
  ),
});
export type Check = v.InferOutput<typeof CheckSchema>;

type Entry = [where: string, value: number | null];

const metricEntries = (where: string, metrics: Metrics = {}): Entry[] =>
  Object.entries(metrics).map(([name, value]) => [`${where}, ${name}`, value]);

const intervalEntries = (where: string, interval: Interval): Entry[] =>
  ['low', 'high'].map((end, at) => [`${where}, ${end} end of the interval`, interval?.[at] ?? null]);

const nestedEntries = (where: string, { metrics, intervals }: Nested): Entry[] => [
  ...metricEntries(where, metrics),
  ...Object.entries(intervals).flatMap(([name, interval]) => intervalEntries(`${where}, ${name}`, interval)),
];

function savedNumbers({ sweeps, search }: Work): Map<string, number | null> {
  const swept = sweeps.flatMap(({ cells, nested, summary }, index) => {
    const sweep = `sweep ${index + 1}`;
    return [
      ...cells.flatMap(({ params, metrics, standardErrors }) => {
        const where = `${sweep}, ${Object.entries(params)
          .sort()
          .map((pair) => pair.join('='))
          .join(' ')}`;
        return [
          ...metricEntries(where, metrics),
          ...metricEntries(`${where}, standard error`, standardErrors),
        ];
      }),
      ...metricEntries(`${sweep}, baseline`, summary?.baseline),
      ...nested.flatMap(({ result }, at) => nestedEntries(`${sweep}, nested score ${at + 1}`, result)),
    ];
  });
  if (!search) return new Map(swept);
  const { candidates, baseline, nested } = search.found;
  return new Map([
    ...swept,
    ...candidates.flatMap(({ label, metrics, score, interval }): Entry[] => [
      [`search, ${label}, score`, score],
      ...metricEntries(`search, ${label}`, metrics),
      ...intervalEntries(`search, ${label}`, interval),
    ]),
    ...metricEntries('search, baseline', baseline),
    ...(nested ? nestedEntries('search, nested score', nested) : []),
  ]);
}

const agree = (a: number | null, b: number | null): boolean =>
  a === null || b === null
    ? a === b
    : Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b), 1e-3);

export function checkNumbers(saved: Work, fresh: Work): Check {
  const now = savedNumbers(fresh);
  const pairs = [...savedNumbers(saved)]
    .map(([where, value]) => ({ where, saved: value, now: now.get(where) ?? null }))
    .filter((pair) => pair.saved !== null || pair.now !== null);
  return { compared: pairs.length, differences: pairs.filter((pair) => !agree(pair.saved, pair.now)) };
}
