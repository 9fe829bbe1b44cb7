/** Runs steps one at a time, in the order that they were asked for. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(step);
    this.last = result.catch(() => {});
    return result;
  }

  async settled(): Promise<void> {
    await this.last;
  }
}
