import type { Work } from '../project/work';
import type { TableSummary } from '../table/summary';
import type { Results } from './results';
import type { Sources } from './sources';
import type { TuningStory } from './tuning-story';

/** Everything that a report tells of. It holds no time or date, so the same project gives the same file. */
export interface Subject extends Sources, Results, TuningStory {
  work: Work;
  summary: TableSummary;
  version: string;
}
