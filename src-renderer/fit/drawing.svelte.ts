import type { FitResult } from '@core/protocol/calls';
import type { Axes } from '@core/views/picture';
import { failureMessage, jobs } from '../api/jobs.svelte';
import { LatestRunner } from '../api/latest-runner';
import type { PictureView } from '../charts/picture-plot';
import type { FitRequest } from './validation.svelte';

export interface Fitted {
  request: FitRequest;
  result: FitResult;
}

interface Subject {
  fitted: Fitted;
  axes: Axes | undefined;
}

const DRAFT = { columns: 64, rows: 48 };
const FINE = { columns: 240, rows: 180 };
const REFINE_MS = 150;
/** Longer than the service spends on its costliest picture. */
const PATIENCE_MS = 600;

/** Keeps a picture of the latest model: a coarse one at once, and a fine one when nothing newer comes. */
export class Drawing {
  /** The last picture drawn; it may be of an older model. */
  view = $state.raw<PictureView | null>(null);
  /** The user's choice; until there is one, the service chooses. */
  axes = $state.raw<Axes | undefined>();
  failure = $state<string | null>(null);
  busy = $state(false);

  #wanted = $state.raw<Subject | null>(null);
  #shown = $state.raw<Subject | null>(null);
  #refineTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #runner = new LatestRunner<Subject>(
    (subject, superseded) => this.#draft(subject, superseded),
    PATIENCE_MS,
  );

  constructor(private readonly slot: string) {}

  get current(): boolean {
    return this.#shown !== null && this.#shown === this.#wanted;
  }

  draw(fitted: Fitted): void {
    if (!axesExist(this.axes, fitted.request)) this.axes = undefined;
    clearTimeout(this.#refineTimer);
    this.#wanted = { fitted, axes: this.axes };
    this.failure = null;
    this.busy = true;
    this.#runner.submit(this.#wanted);
  }

  chooseAxes(axes: Axes): void {
    this.axes = axes;
    if (this.#wanted) this.draw(this.#wanted.fitted);
  }

  stop(): void {
    clearTimeout(this.#refineTimer);
    this.#runner.clear();
    this.busy = false;
    jobs.cancel(this.slot);
  }

  clear(): void {
    this.stop();
    this.view = this.failure = this.#wanted = this.#shown = null;
    this.axes = undefined;
  }

  async #draft(subject: Subject, superseded: () => boolean): Promise<void> {
    // A curve is cheap enough to draw finely every time.
    const grid = this.view?.picture.field.kind === 'curve' ? { ...DRAFT, columns: FINE.columns } : DRAFT;
    const isLatest = () => !superseded() && subject === this.#wanted;
    try {
      const view = await this.#fetch(subject, grid);
      if (superseded()) return;
      [this.view, this.#shown] = [view, subject];
      const { field } = view.picture;
      const couldBeFiner = field.kind === 'curve' ? grid === DRAFT : field.columns >= DRAFT.columns;
      if (isLatest() && couldBeFiner)
        this.#refineTimer = setTimeout(() => void this.#refine(subject), REFINE_MS);
    } catch (error) {
      if (isLatest()) this.failure = failureMessage(error);
    }
    if (isLatest()) this.busy = false;
  }

  async #refine(subject: Subject): Promise<void> {
    // Without it, the coarse picture is still a true one.
    const view = await this.#fetch(subject, FINE).catch(() => null);
    if (view && subject === this.#wanted) this.view = view;
  }

  async #fetch({ fitted: { request, result }, axes }: Subject, grid: typeof DRAFT): Promise<PictureView> {
    const job = { slot: this.slot, label: 'Drawing' };
    const picture = await jobs.run(job, 'model.picture', { model: result.model, axes, ...grid });
    return { picture, target: request.problem.target, classes: result.classes, isSvm: !!result.report.svm };
  }
}

const axesExist = (axes: Axes | undefined, { problem: { features } }: FitRequest): boolean =>
  axes?.kind === 'features'
    ? features.includes(axes.x) && features.includes(axes.y ?? axes.x)
    : features.length > 1;
