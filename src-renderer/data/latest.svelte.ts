import type { CallInput, CallName, CallOutput } from '@core/protocol/calls';
import { failureMessage, jobs } from '../api/jobs.svelte';

/** The answer to the newest call. The one before stays in view until it comes. */
export class Latest<Name extends CallName> {
  value = $state.raw<CallOutput<Name> | null>(null);
  failure = $state<string | null>(null);
  busy = $state(false);
  #turn = 0;

  constructor(
    private readonly name: Name,
    private readonly label: string,
  ) {}

  /** Null asks nothing, and forgets the answer. */
  async ask(input: CallInput<Name> | null): Promise<void> {
    const turn = ++this.#turn;
    const { name, label } = this;
    let [value, failure]: [CallOutput<Name> | null, string | null] = [null, null];
    this.busy = true;
    try {
      if (input) value = await jobs.run({ slot: name, label }, name, input);
      else jobs.cancel(name);
    } catch (error) {
      failure = failureMessage(error) ?? `${label} was cancelled.`;
    }
    if (turn === this.#turn) [this.value, this.failure, this.busy] = [value, failure, false];
  }
}
