import { proposeProblem } from '@core/learners/problem';
import { keyOf } from '@core/project/keys';
import type { Setup, Work } from '@core/project/work';
import type { FileRef, OpenedData } from '@core/protocol/calls';
import { client } from '../api/client';
import { host } from '../api/host';
import { jobs } from '../api/jobs.svelte';
import type { ScreenId } from '../app/screens';
import { Comparison } from '../compare/comparison.svelte';
import { FitSession } from '../fit/fit-session.svelte';
import { Tuning } from '../tune/tuning.svelte';
import { canMove, recorded, startHistory, type History } from './history';

/** A data file, a sample or a project file, as the service has read it. */
export interface Opened {
  data: OpenedData;
  testFiles?: OpenedData[];
  work?: Work;
  credit?: string | null;
}

/** What undo covers. Results are no part of it, so undoing never loses one. */
type Choices = Omit<Work, 'setups' | 'sweeps' | 'search' | 'credit'> & { edited: Record<string, Setup> };

/** Equal, item by item, for the same work. */
type Revision = [choices: string, sweeps: object, search: object | null];

// Only memory is at stake in these two, and the user could do nothing about a failure.
export function releaseData({ data, testFiles = [] }: Opened): void {
  for (const { dataset } of [data, ...testFiles]) client.call('data.close', { dataset }).catch(() => {});
}

export const releaseFile = ({ id }: FileRef): void =>
  void client.call('file.release', { file: id }).catch(() => {});

/** One data set and all the work on it. */
export class Project {
  readonly session: FitSession;
  readonly tuning: Tuning;
  readonly comparison: Comparison;
  /** Of a sample. */
  readonly credit: string | null;
  /** Of its file, once it has one. */
  name = $state<string | null>(null);

  #history: History<Choices, ScreenId>;
  /** Null if this work is in no file, and could not be had again just by opening one. */
  #saved = $state.raw<Revision | null>(null);

  constructor({ data, testFiles = [], work, credit = null }: Opened, { recovered = false } = {}) {
    this.session = new FitSession(data, work?.problem ?? proposeProblem(data.summary), work);
    this.tuning = new Tuning(this.session);
    this.comparison = new Comparison(this.session);
    this.credit = work?.credit ?? credit;
    this.session.testFiles = testFiles;
    this.session.studies = () => this.#studies;
    if (work) {
      this.tuning.resume(work);
      if (work.search) this.comparison.search.restore(work.search);
      this.#restore({ ...work, edited: this.tuning.edited });
    }
    this.#history = $state.raw(startHistory(this.choices));
    if (!recovered) this.#saved = this.#revision;
  }

  get title(): string {
    return this.name ?? this.session.data.summary.name;
  }

  get choices(): Choices {
    const { problem, settings, plan } = this.session.validationRequest;
    const { wantsNested, edited } = this.tuning;
    const { allDefinitions: panels, search } = this.comparison;
    const { metric } = this.session;
    return { problem, settings, plan, metric, panels, wantsNested, searchSeconds: search.seconds, edited };
  }

  get work(): Work {
    const { problem, settings, plan, metric, panels, wantsNested, searchSeconds } = this.choices;
    const chosen = { problem, settings, plan, metric, panels, wantsNested, searchSeconds };
    return { ...chosen, ...this.#studies, setups: Object.values(this.tuning.setups), credit: this.credit };
  }

  /** Null if nothing differs from what was opened or saved; otherwise a new value after every change. */
  readonly unsaved = $derived.by(() => {
    const now = this.#revision;
    return now.every((part, index) => part === this.#saved?.[index]) ? null : now;
  });

  canMove(by: -1 | 1): boolean {
    return canMove(this.#history, by);
  }

  /** Call it whenever `choices` may have changed. */
  record(place: ScreenId, gesture: object | null): void {
    this.#history = recorded(this.#history, { state: this.choices, place }, gesture);
  }

  /** Undoes (−1) or redoes (1) one step, and gives the screen on which it was made. */
  move(by: -1 | 1): ScreenId | undefined {
    if (!this.canMove(by)) return undefined;
    const { steps, at } = this.#history;
    this.#history = { steps, at: at + by, gesture: null };
    this.#restore(steps[at + by].state);
    return steps[Math.max(at, at + by)].place;
  }

  /** Not one of the `jobs`, so that neither the status bar nor Cancel sees an autosave. */
  write(): Promise<FileRef> {
    return client.call('project.save', this.#order);
  }

  /** False if the user declines. Changes made while it is being saved stay unsaved. */
  async save(as: boolean): Promise<boolean> {
    const revision = this.#revision;
    const file = await jobs.run({ slot: 'save-project', label: 'Saving' }, 'project.save', this.#order);
    const name = await host.saveProject(file, { as }).finally(() => releaseFile(file));
    if (name !== null) [this.name, this.#saved] = [name, revision];
    return name !== null;
  }

  stop(): void {
    for (const part of [this.session, this.tuning, this.comparison]) part.stop();
  }

  close(): void {
    this.stop();
    releaseData(this.session);
  }

  get #order() {
    return { dataset: this.session.data.dataset, work: this.work };
  }

  get #studies(): Pick<Work, 'sweeps' | 'search'> {
    return { sweeps: Object.values(this.tuning.sweeps), search: this.comparison.search.result };
  }

  get #revision(): Revision {
    return [keyOf(this.choices), this.tuning.sweeps, this.comparison.search.found];
  }

  #restore(choices: Choices): void {
    this.session.restore(choices);
    this.comparison.restore(choices.panels);
    this.comparison.search.seconds = choices.searchSeconds;
    this.tuning.restore(choices.edited);
    this.tuning.wantsNested = choices.wantsNested;
  }
}
