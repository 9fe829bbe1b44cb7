import type { CallOutput } from '@core/protocol/calls';
import { failureMessage, jobs } from '../api/jobs.svelte';
import type { ValidationRequest } from '../fit/validation.svelte';

export type AnalysisName = 'validation.learningCurve' | 'validation.importance';

interface Question {
  request: ValidationRequest;
  metric: string;
}

const isSame = (one: Question | null | undefined, other: Question) =>
  one?.request === other.request && one.metric === other.metric;

/** A study that costs many fits, so is made only when it is asked for. */
export class Analysis<Name extends AnalysisName> {
  /** The last one that finished; it may be of older settings. */
  done = $state.raw<(Question & { result: CallOutput<Name> }) | null>(null);
  failure = $state<string | null>(null);
  #running = $state.raw<Question | null>(null);

  constructor(
    private readonly name: Name,
    readonly job: { slot: string; label: string },
  ) {}

  get busy(): boolean {
    return this.#running !== null;
  }

  answers(question: Question): boolean {
    return isSame(this.done, question);
  }

  async ask(question: Question): Promise<void> {
    if (isSame(this.#running, question)) return;
    this.stop();
    if (this.answers(question)) return;
    this.#running = question;
    try {
      const input = { ...question.request, metric: question.metric };
      const result = (await jobs.run<AnalysisName>(this.job, this.name, input)) as CallOutput<Name>;
      if (question === this.#running) this.done = { ...question, result };
    } catch (error) {
      if (question === this.#running) this.failure = failureMessage(error);
    }
    if (question === this.#running) this.#running = null;
  }

  stop(): void {
    this.#running = this.failure = null;
    jobs.cancel(this.job.slot);
  }
}
