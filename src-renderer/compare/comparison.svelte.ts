import type { Settings } from '@core/learners/settings';
import type { FitSession } from '../fit/fit-session.svelte';

/** The models that are set side by side. */
export class Comparison {
  panels = $state.raw<Settings[]>([]);

  constructor(readonly session: FitSession) {}

  get kept(): number {
    return this.panels.length;
  }

  keep(): void {
    this.panels = [...this.panels, this.session.request.settings];
  }

  stop(): void {}
}
