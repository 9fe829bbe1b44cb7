/**
 * The shared counters by which a team splits a fork. Tickets are numbered on from one fork to the next and
 * compared modulo 2³², so a helper that arrives late finds its fork's tickets gone and cannot take another's.
 */
import type { Tickets } from './messages';

/** Counters are a cache line apart. */
const STRIDE = 16;
const NEXT_TICKET = 0;
const FINISHED = STRIDE;
const mailbox = (helper: number): number => (2 + helper) * STRIDE;

/** Waking a sleeping thread costs tens of microseconds, and solvers fork again sooner than this. */
const SPIN_MS = 0.25;

export class Board {
  private readonly cells: Int32Array;

  static allocate(helpers: number): SharedArrayBuffer {
    return new SharedArrayBuffer(mailbox(helpers) * Int32Array.BYTES_PER_ELEMENT);
  }

  constructor(buffer: SharedArrayBuffer) {
    this.cells = new Int32Array(buffer);
  }

  /** Only for the leader, between forks. */
  issue(count: number): Tickets {
    return { first: Atomics.load(this.cells, NEXT_TICKET), count };
  }

  /** Takes the next index, or gives null when none is left. Each must be followed by `finish`. */
  claim({ first, count }: Tickets): number | null {
    for (;;) {
      const ticket = Atomics.load(this.cells, NEXT_TICKET);
      const index = (ticket - first) >>> 0;
      if (index >= count) return null;
      if (Atomics.compareExchange(this.cells, NEXT_TICKET, ticket, ticket + 1) === ticket) return index;
    }
  }

  finish(): void {
    this.raise(FINISHED);
  }

  /** Strikes off the indices that nobody has started. */
  abandon(tickets: Tickets): void {
    while (this.claim(tickets) !== null) this.finish();
  }

  /** Returns when every index has finished. `onStep` runs as they do, and once after the last. */
  join({ first, count }: Tickets, onStep: () => void): void {
    for (;;) {
      const finished = Atomics.load(this.cells, FINISHED);
      onStep();
      if ((finished - first) >>> 0 === count) return;
      this.awaitChange(FINISHED, finished);
    }
  }

  /** Tells a helper that its port holds one more message. */
  ring(helper: number): void {
    this.raise(mailbox(helper));
  }

  /** Returns when the helper has been rung more than `answered` times. */
  awaitRing(helper: number, answered: number): void {
    this.awaitChange(mailbox(helper), answered | 0);
  }

  private raise(cell: number): void {
    Atomics.add(this.cells, cell, 1);
    Atomics.notify(this.cells, cell);
  }

  private awaitChange(cell: number, seen: number): void {
    const sleepAt = performance.now() + SPIN_MS;
    while (Atomics.load(this.cells, cell) === seen) {
      if (performance.now() > sleepAt) Atomics.wait(this.cells, cell, seen);
    }
  }
}
