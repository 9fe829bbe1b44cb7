import { failureMessage, jobs } from '../api/jobs.svelte';
import type { Answer, Question } from './answer.svelte';

interface Turn {
  answer: Answer<unknown>;
  question: Question<unknown>;
}

interface LaneOptions {
  /** How long a question must stand before it is asked. */
  settleMs?: number;
  /** How long one that has changed may still run, so that results keep coming while a control moves. */
  patienceMs?: number;
  /** The job was cancelled from outside. */
  oncancelled?: () => void;
}

/** Works out open answers one at a time, so that any number of panels hold one of the service's teams. */
export class Lane {
  #turn = $state.raw<Turn | null>(null);
  #previous: Answer<unknown> | undefined;
  #startTimer: ReturnType<typeof setTimeout> | undefined;
  #dropTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly slot: string,
    private readonly options: LaneOptions = {},
  ) {}

  /** Call it from an effect, which then runs again whenever there is something to start or to drop. */
  serve(answers: Answer<unknown>[], mayStart = true): void {
    const turn = this.#turn;
    if (turn) {
      const isWanted = answers.includes(turn.answer) && turn.answer.question?.key === turn.question.key;
      if (!isWanted) this.#dropTimer ??= setTimeout(() => this.drop(), this.options.patienceMs ?? 0);
      return;
    }
    // Taking turns keeps one panel from having every redraw of a long zoom.
    const next = this.#previous ? answers.indexOf(this.#previous) + 1 : 0;
    const answer = [...answers.slice(next), ...answers].find(({ open }) => open);
    if (!mayStart || !answer?.question) return;
    const started = (this.#turn = { answer, question: answer.question });
    const { settleMs = 0 } = this.options;
    this.#startTimer = setTimeout(() => void this.#run(started), answer.last ? settleMs : 0);
  }

  drop(): void {
    this.#release();
    jobs.cancel(this.slot);
  }

  #release(): void {
    clearTimeout(this.#startTimer);
    clearTimeout(this.#dropTimer);
    this.#dropTimer = undefined;
    this.#turn = null;
  }

  async #run(turn: Turn): Promise<void> {
    const { answer, question } = turn;
    this.#previous = answer;
    try {
      const value = await question.ask(this.slot);
      if (turn === this.#turn) answer.settle(question.key, value);
    } catch (error) {
      const message = failureMessage(error);
      if (turn !== this.#turn) return;
      if (message) answer.fail(question.key, message);
      else this.options.oncancelled?.();
    }
    if (turn === this.#turn) this.#release();
  }
}
