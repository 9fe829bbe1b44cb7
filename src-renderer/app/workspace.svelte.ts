import { proposeProblem } from '@core/learners/problem';
import type { FileRef, OpenedData, Sample } from '@core/protocol/calls';
import { client } from '../api/client';
import { host } from '../api/host';
import { failureMessage, jobs } from '../api/jobs.svelte';
import { Comparison } from '../compare/comparison.svelte';
import { FitSession } from '../fit/fit-session.svelte';
import { Tuning } from '../tune/tuning.svelte';
import type { ScreenId } from './screens';

const OPEN_SLOT = 'open';

/** The open file and the actions on it. An action that fails leaves the work as it was. */
export class Workspace {
  session = $state.raw<FitSession | null>(null);
  /** These two come and go with the session. */
  tuning = $state.raw<Tuning | null>(null);
  comparison = $state.raw<Comparison | null>(null);
  screen = $state<ScreenId>('fit');
  alert = $state.raw<{ title: string; message: string } | null>(null);
  /** The credit of an open sample. */
  credit = $state<string | null>(null);
  /** The last model that the user saved. */
  savedModel = $state<string | null>(null);

  pick = () =>
    this.#attempt('The file could not be opened', async () => {
      const file = await host.pickFile();
      if (file) await this.open(file);
    });

  drop = (file: File) =>
    this.#attempt('The file could not be opened', async () => this.open(await host.addFile(file)));

  open = ({ id, name }: FileRef) =>
    this.#attempt('The file could not be opened', async () => {
      this.#show(
        await jobs.run({ slot: OPEN_SLOT, label: `Reading ${name}` }, 'data.open', { file: id }),
        null,
      );
    });

  openSample = ({ id, title, credit }: Sample) =>
    this.#attempt('The sample could not be opened', async () => {
      this.#show(
        await jobs.run({ slot: OPEN_SLOT, label: `Reading ${title}` }, 'samples.open', { sample: id }),
        credit,
      );
    });

  close = () => {
    if (!this.session) return;
    const { dataset } = this.session.data;
    this.#stop();
    this.session.close();
    this.session = this.tuning = this.comparison = this.alert = null;
    // Only memory is at stake, and the user could do nothing about it.
    client.call('data.close', { dataset }).catch(() => {});
  };

  saveModel = () =>
    this.#attempt('The model could not be saved', async () => {
      if (!this.session?.current) return;
      const { current, validated } = this.session;
      const validation = validated && { method: validated.method, metrics: validated.metrics };
      const file = await jobs.run({ slot: 'save', label: 'Saving' }, 'model.save', {
        model: current.model,
        validation,
      });
      if (await host.saveFile(file)) this.savedModel = current.model;
    });

  /** While a file is being read, only that stops: the work on the open one goes on. */
  cancel = () => {
    if (jobs.isRunning(OPEN_SLOT)) return jobs.cancel(OPEN_SLOT);
    this.#stop();
    jobs.cancelAll();
  };

  #stop(): void {
    this.session?.stop();
    this.tuning?.stop();
    this.comparison?.stop();
  }

  #show(data: OpenedData, credit: string | null): void {
    const problem = proposeProblem(data.summary);
    this.close();
    this.session = new FitSession(data, problem);
    this.tuning = new Tuning(this.session);
    this.comparison = new Comparison(this.session);
    this.credit = credit;
    this.screen = 'fit';
  }

  async #attempt(title: string, action: () => Promise<void>): Promise<void> {
    this.alert = null;
    try {
      await action();
    } catch (error) {
      const message = failureMessage(error);
      if (message) this.alert = { title, message };
    }
  }
}
