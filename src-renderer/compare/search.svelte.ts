import type { SearchResult } from '@core/project/work';
import { failureMessage, jobs } from '../api/jobs.svelte';
import type { FitSession } from '../fit/fit-session.svelte';
import { withThreshold } from '../settings/edits';
import { keyOf } from './answer.svelte';

type Asked = Omit<SearchResult, 'found' | 'finished'>;

/** "Find the best model". The user starts it, so it goes on while other screens are shown. */
export class Search {
  /** The time budget; null is no limit. */
  seconds = $state<number | null>(30);
  status = $state<'idle' | 'running' | 'finished' | 'cancelled' | 'failed'>('idle');
  /** The ranking so far; once finished, with the nested score. */
  found = $state.raw<SearchResult['found'] | null>(null);
  failure = $state<string | null>(null);
  /** What it was started on. */
  asked = $state.raw<Asked | null>(null);

  constructor(
    private readonly session: FitSession,
    private readonly slot: string,
  ) {}

  /** Whether the problem, plan or metric has changed since it started. */
  get outdated(): boolean {
    const { asked, session } = this;
    const now = keyOf(session.request.problem, session.plan, session.metric);
    return asked !== null && keyOf(asked.problem, asked.plan, asked.metric) !== now;
  }

  /** As a project holds it; null until a candidate has been ranked. */
  readonly result = $derived.by((): SearchResult | null => {
    const { asked, found, status } = this;
    return asked && found && { ...asked, found, finished: status === 'finished' };
  });

  restore({ found, finished, ...asked }: SearchResult): void {
    [this.asked, this.found, this.status] = [asked, found, finished ? 'finished' : 'cancelled'];
  }

  async start(): Promise<void> {
    const { validationRequest, metric } = this.session;
    const { problem, plan } = validationRequest;
    // A threshold belongs to one model's scores.
    const settings = withThreshold(validationRequest.settings, undefined);
    const asked = (this.asked = { problem, settings, plan, metric, seconds: this.seconds });
    const isLatest = () => asked === this.asked && this.status === 'running';
    this.status = 'running';
    this.found = this.failure = null;
    try {
      const found = await jobs.run(
        { slot: this.slot, label: 'Finding the best model' },
        'tuning.search',
        { ...validationRequest, settings, metric, seconds: this.seconds ?? undefined, nested: true },
        (partial) => isLatest() && (this.found = partial),
      );
      if (isLatest()) [this.found, this.status] = [found, 'finished'];
    } catch (error) {
      if (!isLatest()) return;
      this.failure = failureMessage(error);
      this.status = this.failure ? 'failed' : 'cancelled';
    }
  }

  /** Keeps what has been ranked. */
  cancel(): void {
    if (this.status === 'running') this.status = 'cancelled';
    jobs.cancel(this.slot);
  }
}
