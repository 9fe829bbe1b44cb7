/** The service holds only the models and validations that were used last. */
import { toFailure } from '@core/runtime/errors';
import { client } from '../api/client';
import type { FitSession } from '../fit/fit-session.svelte';

export const SMALLEST_GRID = { columns: 2, rows: 2 };

/** Uses something held; if it has been dropped, makes it again and has one more try. */
export async function useHeld<Value>(use: () => Promise<Value>, renew: () => Promise<void>): Promise<Value> {
  try {
    return await use();
  } catch (error) {
    if (toFailure(error).kind !== 'data') throw error;
    await renew();
    return use();
  }
}

/** Marks the Fit screen's model as used, so that a run of panels does not push it out. */
export function touchModel({ fitted }: FitSession): void {
  // If it is gone already, the Fit screen says so when it is needed.
  if (fitted) client.call('model.picture', { model: fitted.result.model, ...SMALLEST_GRID }).catch(() => {});
}
