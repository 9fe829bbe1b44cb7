import type { CallOutput, CallPartial } from '@core/protocol/calls';
import { failureMessage, jobs } from '../api/jobs.svelte';
import type { FitSession } from '../fit/fit-session.svelte';
import { withThreshold } from '../settings/edits';
import { keyOf } from './answer.svelte';

type Found = CallPartial<'tuning.search'> & Partial<CallOutput<'tuning.search'>>;

/** "Find the best model". The user starts it, so it goes on while other screens are shown. */
export class Search {
  /** The time budget; null is no limit. */
  seconds = $state<number | null>(30);
  status = $state<'idle' | 'running' | 'finished' | 'cancelled' | 'failed'>('idle');
  /** The ranking so far; once finished, with the nested score. */
  found = $state.raw<Found | null>(null);
  failure = $state<string | null>(null);
  /** What it was started on. */
  asked = $state.raw<{ key: string; metric: string } | null>(null);

  constructor(
    private readonly session: FitSession,
    private readonly slot: string,
  ) {}

  /** Whether the problem, plan or metric has changed since it started. */
  get outdated(): boolean {
    return this.asked !== null && this.asked.key !== this.#key;
  }

  async start(): Promise<void> {
    const { validationRequest, metric } = this.session;
    const asked = (this.asked = { key: this.#key, metric });
    const isLatest = () => asked === this.asked && this.status === 'running';
    this.status = 'running';
    this.found = this.failure = null;
    // A threshold belongs to one model's scores.
    const settings = withThreshold(validationRequest.settings, undefined);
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

  get #key(): string {
    const { request, plan, metric } = this.session;
    return keyOf(request.problem, plan, metric);
  }
}
