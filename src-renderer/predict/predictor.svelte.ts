import type { FileRef } from '@core/protocol/calls';
import { jobs } from '../api/jobs.svelte';

const SLOT = 'predict';

/** A model and the new rows that it is applied to. */
export class Predictor {
  model = $state<string | null>(null);
  file = $state.raw<FileRef | null>(null);

  get hasModel(): boolean {
    return this.model !== null;
  }

  async openModel({ id, name }: FileRef): Promise<void> {
    this.model = (await jobs.run({ slot: SLOT, label: `Reading ${name}` }, 'model.open', { file: id })).model;
  }

  openData(file: FileRef): Promise<void> {
    this.file = file;
    return Promise.resolve();
  }

  stop(): void {
    jobs.cancel(SLOT);
  }
}
