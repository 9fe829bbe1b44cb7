/** Which of a project's tuning bears on its present model, and so which score heads the report. */
import { keyOf } from '../project/keys';
import { findTuned } from '../project/tuned-score';
import type { SearchResult, Sweep, Work } from '../project/work';
import type { Nested, Point } from '../tuning/results';

type Choosing = { metric: string; nested: Nested | null } & (
  { sweep: Sweep; points: Point[] } | { search: SearchResult }
);

export interface TuningStory {
  /** Whether the present settings were picked for their score, which is then optimistic. */
  isTuned: boolean;
  /** Whether they are what the nested way of choosing picks on all rows. */
  isChosen: boolean;
  /** The tuning with the nested score to report, or failing that, the one that the settings came from. */
  choosing: Choosing | null;
}

export const sharesFooting = (one: Pick<Work, 'problem' | 'plan'>, other: typeof one): boolean =>
  keyOf([one.problem, one.plan]) === keyOf([other.problem, other.plan]);

export function tuningStory(work: Work): TuningStory {
  const { sweeps, search } = work;
  const tuned = findTuned(work);
  const searching = search && { search, metric: search.metric, nested: search.found.nested ?? null };
  const nestings: Choosing[] = [
    ...sweeps
      .filter((sweep) => sharesFooting(sweep, work))
      .flatMap((sweep) =>
        sweep.nested.map(({ points, metric, result }) => ({ sweep, points, metric, nested: result })),
      ),
    ...(searching?.nested && sharesFooting(searching.search, work) ? [searching] : []),
  ];
  const chosen = nestings.find(({ nested }) => nested === tuned?.nested);
  const sweep = sweeps.findLast((each) => findTuned({ ...work, sweeps: [each], search: null }));
  const sweeping = sweep && {
    sweep,
    points: sweep.cells.map(({ params }) => params),
    metric: work.metric,
    nested: null,
  };
  const source = sweeping ?? (tuned && searching && { ...searching, nested: null });
  return {
    isTuned: tuned !== null,
    isChosen: chosen !== undefined,
    choosing: chosen ?? nestings.at(-1) ?? source,
  };
}
