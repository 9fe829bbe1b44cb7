import { keyOf as keyOfData } from '@core/project/keys';

export interface Question<Value> {
  /** Everything that decides the answer. */
  key: string;
  ask(slot: string): Promise<Value>;
}

/** A result that knows whether it answers the present question, so that an old one never passes as current. */
export class Answer<Value> {
  #last = $state.raw<{ key: string; value: Value } | null>(null);
  #failed = $state.raw<{ key: string; message: string } | null>(null);
  readonly question: Question<Value> | null;

  /** `pose` gives null while the question cannot be asked yet. */
  constructor(pose: () => Question<Value> | null) {
    this.question = $derived.by(pose);
  }

  /** The last value, of whatever question. */
  get last(): Value | null {
    return this.#last?.value ?? null;
  }

  get current(): Value | null {
    return this.#last && this.#last.key === this.question?.key ? this.#last.value : null;
  }

  get failure(): string | null {
    return this.#failed && this.#failed.key === this.question?.key ? this.#failed.message : null;
  }

  get open(): boolean {
    return this.question !== null && this.current === null && this.failure === null;
  }

  settle(key: string, value: Value): void {
    this.#last = { key, value };
  }

  fail(key: string, message: string): void {
    this.#failed = { key, message };
  }

  retry(): void {
    this.#failed = null;
  }
}

export const keyOf = (...parts: unknown[]): string => keyOfData(parts);
