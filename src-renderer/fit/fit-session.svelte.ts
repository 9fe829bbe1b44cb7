import { defaultSettings } from '@core/learners/catalog';
import type { Problem } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import type { FitResult, OpenedData, ValidationResult } from '@core/protocol/calls';
import { failureMessage, jobs } from '../api/jobs.svelte';
import { LatestRunner } from '../api/latest-runner';
import { Drawing, type Fitted } from './drawing.svelte';
import { Validation, type FitRequest } from './validation.svelte';

/** Fits slower than this wait for the Fit button. */
const LIVE_LIMIT_SECONDS = 1.5;

let sessions = 0;

/** One model that follows its settings, with its picture and its cross-validated score. */
export class FitSession {
  /** What the controls say now. Replaced on every change, so identity tells current results from stale. */
  request: FitRequest;
  /** The last fit that finished; it may be of older settings. */
  fitted = $state.raw<Fitted | null>(null);
  failure = $state<string | null>(null);
  busy = $state(false);
  /** How long the last fit kept the user waiting. */
  lastSeconds = $state(0);

  readonly #slot = `fit-${++sessions}`;
  readonly drawing = new Drawing(`${this.#slot}-picture`);
  readonly validation = new Validation(`${this.#slot}-validation`);
  readonly #runner = new LatestRunner<FitRequest>((request, superseded) => this.#run(request, superseded));

  constructor(
    readonly data: OpenedData,
    problem: Problem,
  ) {
    const settings = defaultSettings(problem.task, data.summary.rows);
    this.request = $state.raw({ dataset: data.dataset, problem, settings });
    this.fit();
  }

  get live(): boolean {
    return this.lastSeconds < LIVE_LIMIT_SECONDS;
  }

  /** The fit of exactly the present settings, if there is one. */
  get current(): FitResult | null {
    return this.fitted?.request === this.request ? this.fitted.result : null;
  }

  get validated(): ValidationResult | null {
    const { done } = this.validation;
    return done?.request === this.request ? done.result : null;
  }

  setSettings(settings: Settings): void {
    // One learner's time says nothing about another's.
    if (settings.model !== this.request.settings.model) this.lastSeconds = 0;
    this.#change({ ...this.request, settings });
  }

  setProblem(problem: Problem): void {
    const { dataset, problem: before, settings } = this.request;
    if (problem.target !== before.target || problem.task !== before.task) {
      this.drawing.clear();
      this.#runner.clear();
      this.fitted = this.validation.done = null;
      this.lastSeconds = 0;
    }
    const suitable =
      problem.task === before.task ? settings : defaultSettings(problem.task, this.data.summary.rows);
    this.#change({ dataset, problem, settings: suitable });
  }

  fit(): void {
    this.failure = null;
    this.busy = true;
    this.#runner.submit(this.request);
  }

  stop(): void {
    this.#stopFitting();
    this.drawing.stop();
    this.validation.stop();
  }

  #stopFitting(): void {
    this.#runner.clear();
    this.busy = false;
    jobs.cancel(this.#slot);
  }

  #change(request: FitRequest): void {
    this.request = request;
    this.failure = null;
    this.validation.stop();
    if (this.live) this.fit();
    else this.#stopFitting();
  }

  async #run(request: FitRequest, superseded: () => boolean): Promise<void> {
    const started = performance.now();
    const isLatest = () => !superseded() && request === this.request;
    try {
      const result = await jobs.run({ slot: this.#slot, label: 'Fitting' }, 'model.fit', request);
      if (superseded()) return;
      this.lastSeconds = (performance.now() - started) / 1000;
      this.fitted = { request, result };
      this.drawing.draw(this.fitted);
      if (isLatest()) this.validation.schedule(request);
    } catch (error) {
      if (isLatest()) this.failure = failureMessage(error);
    }
    if (isLatest()) this.busy = false;
  }
}
