import { jobs } from '../api/jobs.svelte';
import type { FitSession } from '../fit/fit-session.svelte';

export class Tuning {
  constructor(readonly session: FitSession) {}

  stop(): void {
    jobs.cancel('tune');
  }
}
