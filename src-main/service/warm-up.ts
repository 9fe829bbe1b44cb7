/**
 * Code runs several times slower until the runtime has optimised it, which would fall on a slider's first dozen
 * moves. So a table's first quick model is fitted and drawn again while nothing else is asked for.
 */
import { findLearner } from '@core/learners/catalog';
import type { Settings } from '@core/learners/settings';
import type { PictureRequest } from '@core/views/picture';
import type { FitOrder } from '../compute/jobs/fitting';
import type { Context } from './context';

export const WARM_UP_SLOT = 'warm-up';
const MOST_ROUNDS = 60;
const MOST_MS = 1000;

/** Code that has met only C = 1 is compiled for whole numbers, and thrown away at the slider's first move. */
function nudged(settings: Settings, round: number): Settings {
  const parameters = { ...settings.parameters };
  for (const { name, log, advanced, domain } of findLearner(settings.model).parameters) {
    if (log && !advanced && domain !== 'positive-integer' && name in parameters)
      parameters[name] *= 1.7 ** ((round % 5) - 2);
  }
  return { ...settings, parameters };
}

export function warmUp({ run, slots }: Context, order: FitOrder, request: PictureRequest): void {
  const deadline = performance.now() + MOST_MS;
  async function repeat(signal: AbortSignal): Promise<void> {
    const silently = { signal, onProgress: undefined };
    for (let round = 0; round < MOST_ROUNDS && performance.now() < deadline; round++) {
      await run('fitAndDraw', { ...order, settings: nudged(order.settings, round), request }, silently);
    }
  }
  // The next real fit cancels it, and nobody waits for it.
  slots.occupy(WARM_UP_SLOT, repeat).catch(() => {});
}
