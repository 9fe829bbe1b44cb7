/**
 * Code runs several times slower until the runtime has optimised it, which would fall on a slider's first dozen
 * moves. So a table's first quick model is fitted and drawn again while nothing else is asked for.
 */
import type { PictureRequest } from '@core/views/picture';
import type { FitOrder } from '../compute/jobs/fitting';
import type { Context } from './context';

export const WARM_UP_SLOT = 'warm-up';
const MOST_ROUNDS = 20;
const MOST_MS = 700;

export function warmUp({ run, slots }: Context, order: FitOrder, request: PictureRequest): void {
  const deadline = performance.now() + MOST_MS;
  async function repeat(signal: AbortSignal): Promise<void> {
    const silently = { signal, onProgress: undefined };
    for (let round = 0; round < MOST_ROUNDS && performance.now() < deadline; round++) {
      const { model, trainingRows } = await run('fit', order, silently);
      await run('draw', { table: order.table, model, trainingRows, request }, silently);
    }
  }
  // The next real fit cancels it, and nobody waits for it.
  slots.occupy(WARM_UP_SLOT, repeat).catch(() => {});
}
