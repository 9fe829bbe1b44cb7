/** Latest request wins: each slot holds one running request, and a newer one cancels it. */
export class Slots {
  private readonly running = new Map<string, AbortController>();

  async occupy<T>(slot: string | undefined, work: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
    const controller = new AbortController();
    if (slot === undefined) return work(controller.signal);
    this.cancel(slot);
    this.running.set(slot, controller);
    try {
      return await work(controller.signal);
    } finally {
      if (this.running.get(slot) === controller) this.running.delete(slot);
    }
  }

  cancel(slot: string): void {
    this.running.get(slot)?.abort();
  }
}
