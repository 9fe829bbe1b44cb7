/**
 * Runs one input at a time and keeps only the newest of those that wait, so results keep coming while a
 * control moves. A run that outlasts `patienceMs` is not waited for: the next starts and supersedes it.
 */
export class LatestRunner<Input> {
  #running: { since: number } | null = null;
  #waiting: { input: Input } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `run` handles its own failures, and must publish nothing once `superseded()` is true. */
  constructor(
    private readonly run: (input: Input, superseded: () => boolean) => Promise<void>,
    private readonly patienceMs = 300,
  ) {}

  submit(input: Input): void {
    this.#waiting = { input };
    if (!this.#running) return this.#startWaiting();
    clearTimeout(this.#timer);
    const patienceLeft = this.#running.since + this.patienceMs - performance.now();
    this.#timer = setTimeout(() => this.#startWaiting(), Math.max(0, patienceLeft));
  }

  /** Drops the waiting input and supersedes the running one. */
  clear(): void {
    clearTimeout(this.#timer);
    this.#waiting = this.#running = null;
  }

  #startWaiting(): void {
    const waiting = this.#waiting;
    this.clear();
    if (!waiting) return;
    const running = (this.#running = { since: performance.now() });
    const superseded = () => this.#running !== running;
    void this.run(waiting.input, superseded).finally(() => superseded() || this.#startWaiting());
  }
}
