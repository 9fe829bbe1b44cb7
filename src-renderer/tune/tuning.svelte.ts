import type { CallInput, CallOutput } from '@core/protocol/calls';
import { toFailure } from '@core/runtime/errors';
import { applyPoint, findTunable } from '@core/tuning/grid';
import { judgeCells } from '@core/tuning/judge';
import type { Cell, Nested, Point } from '@core/tuning/results';
import { failureMessage, jobs } from '../api/jobs.svelte';
import type { FitSession } from '../fit/fit-session.svelte';
import { pointKey, pointsOf, proposedDesign, refined, sweptAxes, widened } from './design';
import type { Design, Region } from './design';
import { keyOf, shapeKey, valueOf, withoutValues } from './subject';

/** For one kind of model on one problem. */
export interface Setup {
  proposed: Design;
  design: Design;
  /** The designs that refinements started from, oldest first. */
  earlier: Design[];
}

/** For one model, problem and plan. */
export interface Findings {
  /** By `pointKey`. */
  cells: Record<string, Cell>;
  /** Of the last sweep that ran to its end. */
  summary?: Omit<CallOutput<'tuning.sweep'>, 'cells' | 'computed'>;
}

type Stage = 'propose' | 'sweep' | 'nested';

const LABELS: Record<Stage, string> = {
  propose: 'Proposing ranges',
  sweep: 'Tuning',
  nested: 'Nested validation',
};
const MOST_REMEMBERED = 12;
/** Cells that arrive within this time are drawn together. */
const BATCH_MS = 60;

const remember = <Value>(known: Record<string, Value>, key: string, value: Value): Record<string, Value> =>
  Object.fromEntries([
    ...Object.entries(known)
      .filter(([other]) => other !== key)
      .slice(1 - MOST_REMEMBERED),
    [key, value],
  ]);

let tunings = 0;

/** Sweeps of the session's model. What it shows is looked up by the present settings, so it is never stale. */
export class Tuning {
  setups = $state.raw<Record<string, Setup>>({});
  findings = $state.raw<Record<string, Findings>>({});
  nestedResults = $state.raw<Record<string, Nested>>({});
  wantsNested = $state(false);
  /** The parameters along the picture's two axes, where the user has chosen them. */
  shownAxes = $state.raw<string[]>([]);

  readonly #slot = `tune-${++tunings}`;
  #running = $state.raw<{ stage: Stage; key: string } | null>(null);
  #failed = $state.raw<{ stage: Stage; key: string; message: string } | null>(null);
  #lastRun = $state.raw<{ key: string; computed: number; seconds: number } | null>(null);

  constructor(readonly session: FitSession) {}

  readonly shape = $derived.by(() => shapeKey(this.session.request.problem, this.session.request.settings));
  readonly setup: Setup | undefined = $derived(this.setups[this.shape]);
  readonly axes = $derived(this.setup ? sweptAxes(this.setup.design) : []);

  readonly #request = $derived.by(() => {
    const request = this.session.validationRequest;
    const names = this.axes.map(({ name }) => name);
    return { ...request, settings: withoutValues(request.settings, names) };
  });
  readonly #subject = $derived(keyOf([this.#request, this.axes.map(({ name }) => name)]));

  readonly grid = $derived.by((): { points: Point[]; problem?: string } => {
    try {
      const { settings, plan } = this.#request;
      return { points: this.setup ? pointsOf(this.setup.design, settings, plan.seed) : [] };
    } catch (error) {
      return { points: [], problem: toFailure(error).message };
    }
  });
  readonly #pointKeys = $derived(this.grid.points.map(pointKey));
  readonly #sweepKey = $derived(this.#subject + this.#pointKeys.join(' '));
  readonly #keys: Record<Stage, string> = $derived.by(() => ({
    propose: this.shape,
    sweep: this.#sweepKey,
    nested: `${this.#sweepKey} ${this.session.metric}`,
  }));

  readonly found: Findings | undefined = $derived(this.findings[this.#subject]);
  /** For each point of the grid. */
  readonly cells = $derived(this.#pointKeys.map((key) => this.found?.cells[key]));
  readonly done = $derived(this.cells.filter((cell) => cell !== undefined));
  readonly complete = $derived(this.done.length > 0 && this.done.length === this.cells.length);
  /** Its indices are into `done`. */
  readonly verdict = $derived.by(() => judgeCells(this.#request.settings, this.done, this.session.metric));
  readonly edges = $derived(this.complete ? (this.verdict?.edges ?? []) : []);
  readonly lastRun = $derived(this.#lastRun?.key === this.#sweepKey ? this.#lastRun : null);
  readonly baseline = $derived.by(
    () => (this.found?.summary ?? this.session.validated)?.baseline[this.session.metric],
  );
  readonly nested = $derived(this.wantsNested ? this.nestedResults[this.#keys.nested] : undefined);

  /** The values that Fit has for the swept parameters, if they are a point of this sweep. */
  readonly loaded = $derived.by((): Point | null => {
    const { settings } = this.session.request;
    const point: Point = {};
    for (const { name } of this.axes) {
      const value = valueOf(settings, findTunable(settings, name));
      if (value === undefined) return null;
      point[name] = value;
    }
    return this.#pointKeys.includes(pointKey(point)) ? point : null;
  });

  get busy(): Stage | null {
    return this.#running?.stage ?? null;
  }

  failureOf(stage: Stage): string | null {
    return this.#failed?.stage === stage && this.#failed.key === this.#keys[stage]
      ? this.#failed.message
      : null;
  }

  async propose(): Promise<void> {
    if (this.setup) return;
    const { shape } = this;
    await this.#attempt('propose', async (job) => {
      const design = proposedDesign(await jobs.run(job, 'tuning.propose', this.session.request));
      this.setups = remember(this.setups, shape, { proposed: design, design, earlier: [] });
    });
  }

  setDesign(design: Design, earlier = this.setup?.earlier ?? []): void {
    if (this.setup) this.setups = remember(this.setups, this.shape, { ...this.setup, design, earlier });
  }

  refine(region: Region): void {
    if (!this.setup) return;
    const { design, earlier } = this.setup;
    this.setDesign(refined(design, this.#request.settings, this.grid.points, region), [...earlier, design]);
    void this.run();
  }

  back(): void {
    const earlier = this.setup?.earlier ?? [];
    if (earlier.length > 0) this.setDesign(earlier[earlier.length - 1], earlier.slice(0, -1));
  }

  widen(): void {
    if (!this.setup) return;
    this.setDesign(widened(this.setup.design, this.#request.settings, this.grid.points, this.edges));
    void this.run();
  }

  load(point: Point): void {
    this.session.setSettings(applyPoint(this.session.request.settings, point));
  }

  setNested(wanted: boolean): void {
    this.wantsNested = wanted;
    if (!wanted && this.busy === 'nested') this.stop();
    if (wanted && this.complete && !this.busy) void this.run();
  }

  /** Computes whatever is missing: cells, then the nested score. */
  async run(): Promise<void> {
    const input = { ...this.#request, points: this.grid.points };
    if (input.points.length === 0) return;
    if (!this.complete && !(await this.#attempt('sweep', (job) => this.#sweep(job, input)))) return;
    if (!this.wantsNested || this.nested || !this.verdict) return;
    const key = this.#keys.nested;
    await this.#attempt('nested', async (job) => {
      const result = await jobs.run(job, 'tuning.nested', { ...input, metric: this.session.metric });
      this.nestedResults = remember(this.nestedResults, key, result);
    });
  }

  stop(): void {
    this.#running = null;
    jobs.cancel(this.#slot);
  }

  /** Stops work whose answer the present settings would not show. */
  stopIfStale(): void {
    if (this.#running && this.#running.key !== this.#keys[this.#running.stage]) this.stop();
  }

  async #sweep(job: { slot: string; label: string }, input: CallInput<'tuning.sweep'>): Promise<void> {
    const [subject, key, keys, started] = [this.#subject, this.#sweepKey, this.#pointKeys, performance.now()];
    const arrived: Findings['cells'] = {};
    let timer: ReturnType<typeof setTimeout> | undefined;
    const file = (more: Partial<Findings> = {}) => {
      clearTimeout(timer);
      timer = undefined;
      const before: Findings | undefined = this.findings[subject];
      const cells = { ...before?.cells, ...arrived };
      this.findings = remember(this.findings, subject, { ...before, ...more, cells });
    };
    const tally = () => `${this.done.length}/${keys.length}`;
    try {
      const { cells, computed, ...summary } = await jobs.run(
        { ...job, tally },
        'tuning.sweep',
        input,
        (partial) => {
          for (const { index, cell } of partial) arrived[keys[index]] = cell;
          timer ??= setTimeout(file, BATCH_MS);
        },
      );
      cells.forEach((cell, index) => (arrived[keys[index]] = cell));
      file({ summary });
      this.#lastRun = { key, computed, seconds: (performance.now() - started) / 1000 };
    } finally {
      if (timer) file();
    }
  }

  /** Whether the work finished and is still wanted. */
  async #attempt(
    stage: Stage,
    work: (job: { slot: string; label: string }) => Promise<void>,
  ): Promise<boolean> {
    const running = { stage, key: this.#keys[stage] };
    [this.#running, this.#failed] = [running, null];
    try {
      await work({ slot: this.#slot, label: LABELS[stage] });
      return this.#running === running;
    } catch (error) {
      const message = failureMessage(error);
      if (message && this.#running === running) this.#failed = { ...running, message };
      return false;
    } finally {
      if (this.#running === running) this.#running = null;
    }
  }
}
