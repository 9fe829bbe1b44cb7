import type { CallInput, ValidationResult } from '@core/protocol/calls';
import { failureMessage, jobs } from '../api/jobs.svelte';

export type FitRequest = CallInput<'model.fit'>;

const FOLDS = 5;
const SETTLE_MS = 300;

/** The cross-validated score of a request, worked out in the background once the controls settle. */
export class Validation {
  /** The last one that finished; it may be of older settings. */
  done = $state.raw<{ request: FitRequest; result: ValidationResult } | null>(null);
  failure = $state<string | null>(null);
  #pending = $state.raw<{ timer: ReturnType<typeof setTimeout> } | null>(null);

  constructor(private readonly slot: string) {}

  get busy(): boolean {
    return this.#pending !== null;
  }

  schedule(request: FitRequest): void {
    this.stop();
    this.#pending = { timer: setTimeout(() => void this.#run(request), SETTLE_MS) };
  }

  stop(): void {
    clearTimeout(this.#pending?.timer);
    this.#pending = this.failure = null;
    jobs.cancel(this.slot);
  }

  async #run(request: FitRequest): Promise<void> {
    const pending = this.#pending;
    try {
      const job = { slot: this.slot, label: 'Cross-validating' };
      const result = await jobs.run(job, 'model.validate', { ...request, folds: FOLDS });
      if (pending === this.#pending) this.done = { request, result };
    } catch (error) {
      if (pending === this.#pending) this.failure = failureMessage(error);
    }
    if (pending === this.#pending) this.#pending = null;
  }
}
