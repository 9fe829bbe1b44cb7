import { kernelTerms } from '@core/kernels/expression';
import { parseKernel } from '@core/kernels/parse';
import type { Estimate } from '@core/learners/estimate';
import { keyOf } from '@core/project/keys';
import { client } from '../api/client';
import type { FitRequest } from './validation.svelte';

/** The settings that an estimate depends on. No slider changes them. */
function sizeKey({ settings: { model, kernel, centers, probabilities } }: FitRequest): string {
  const terms = kernelTerms(parseKernel(kernel)).map(({ family, on }) => [family, on]);
  return keyOf([model, terms, centers, probabilities]);
}

/** Holds back a fit that is too large or very slow, while there is an approximation to offer in its place. */
export class Forecast {
  #known = $state.raw<{ request: FitRequest; estimate: Estimate; accepted: boolean } | null>(null);

  /** The estimate that holds this request back, if one does. */
  obstacle(request: FitRequest): Estimate | null {
    const known = this.#known;
    return known?.estimate.offer && !known.accepted && this.covers(request) ? known.estimate : null;
  }

  covers(request: FitRequest): boolean {
    const asked = this.#known?.request;
    return asked?.problem === request.problem && sizeKey(asked) === sizeKey(request);
  }

  async learn(request: FitRequest): Promise<void> {
    // Wrong settings are for the fit itself to report.
    const estimate = await client.call('estimate.fits', request).catch(() => null);
    this.#known = estimate && { request, estimate, accepted: false };
  }

  /** The user will wait, for this fit and for others of its size. */
  accept(): void {
    this.#known &&= { ...this.#known, accepted: true };
  }
}
