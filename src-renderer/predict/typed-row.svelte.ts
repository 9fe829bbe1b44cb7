import { SvelteMap } from 'svelte/reactivity';
import type { RowPrediction } from '@core/prediction/results';
import { client } from '../api/client';
import { failureMessage } from '../api/jobs.svelte';
import { LatestRunner } from '../api/latest-runner';

interface Order {
  model: string;
  cells: string[];
}

/** One row typed by hand. Its cells go by column name, so they outlast a change of model. */
export class TypedRow {
  readonly cells = new SvelteMap<string, string>();
  answer = $state.raw<{ model: string; prediction: RowPrediction } | null>(null);
  failure = $state<string | null>(null);

  readonly #runner = new LatestRunner<Order>(async (order, superseded) => {
    try {
      const prediction = await client.call('predict.row', order, { slot: 'predict-row' });
      if (!superseded()) [this.answer, this.failure] = [{ model: order.model, prediction }, null];
    } catch (error) {
      if (!superseded()) [this.answer, this.failure] = [null, failureMessage(error)];
    }
  }, 2000);

  predict(order: Order): void {
    this.#runner.submit(order);
  }
}
