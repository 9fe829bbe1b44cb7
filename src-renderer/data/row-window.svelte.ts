import type { OpenedData } from '@core/protocol/calls';
import { client } from '../api/client';
import { failureMessage } from '../api/jobs.svelte';
import { LatestRunner } from '../api/latest-runner';

const CELLS_AHEAD = 5000;
const MOST_ROWS_AHEAD = 200;

/** The cells of the rows in view, and of some on either side. */
export class RowWindow {
  failure = $state<string | null>(null);
  #held = $state.raw({ first: 0, cells: [] as (string | null)[][] });
  readonly #runner = new LatestRunner<[number, number]>(
    (span, superseded) => this.#load(span, superseded),
    2000,
  );

  /** With an `order`, rows are asked for by their place in it. */
  constructor(
    private readonly data: OpenedData,
    private readonly order: Int32Array | null = null,
  ) {}

  /** Undefined until the row has arrived. */
  cells(row: number): (string | null)[] | undefined {
    return this.#held.cells[row - this.#held.first];
  }

  show(first: number, last: number): void {
    if (!this.cells(first) || !this.cells(last)) this.#runner.submit([first, last]);
  }

  async #load([firstShown, lastShown]: [number, number], superseded: () => boolean): Promise<void> {
    const { dataset, summary } = this.data;
    const ahead = Math.min(MOST_ROWS_AHEAD, Math.ceil(CELLS_AHEAD / summary.columns.length));
    const first = Math.max(0, firstShown - ahead);
    const length = Math.min(this.order?.length ?? summary.rows, lastShown + 1 + ahead) - first;
    try {
      const cells = await client.call('data.rows', {
        dataset,
        rows: Array.from({ length }, (_, index) => this.order?.[first + index] ?? first + index),
      });
      if (!superseded()) [this.#held, this.failure] = [{ first, cells }, null];
    } catch (error) {
      this.failure = failureMessage(error);
    }
  }
}
