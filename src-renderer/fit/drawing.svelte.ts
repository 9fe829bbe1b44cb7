import type { FitResult } from '@core/protocol/calls';
import type { Axes, Picture, PictureRequest } from '@core/views/picture';
import { failureMessage, jobs } from '../api/jobs.svelte';
import { LatestRunner } from '../api/latest-runner';
import type { PictureView } from '../charts/picture-plot';
import { afterRest } from './rest';
import type { FitRequest } from './validation.svelte';

export interface Fitted {
  request: FitRequest;
  result: FitResult;
}

interface Subject {
  fitted: Fitted;
  axes: Axes | undefined;
}

/** A coarse picture to ask for along with a fit, and the choice of axes that it is for. */
interface Draft {
  request: PictureRequest;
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
  /** How far a curve runs past the data, as a part of its range. */
  beyond = $state(0);
  failure = $state<string | null>(null);
  busy = $state(false);

  #wanted = $state.raw<Subject | null>(null);
  #shown = $state.raw<Subject | null>(null);
  #cancelRefine: (() => void) | undefined;
  /** Whose fine picture is awaited. One that was cancelled may be on its way all the same. */
  #refining: Subject | null = null;
  readonly #runner = new LatestRunner<Subject>(
    (subject, superseded) => this.#draft(subject, superseded),
    PATIENCE_MS,
  );

  constructor(private readonly slot: string) {}

  get current(): boolean {
    return this.#shown !== null && this.#shown === this.#wanted;
  }

  draftFor(fit: FitRequest): Draft {
    const axes = axesExist(this.axes, fit) ? this.axes : undefined;
    // The service's choice depends only on the problem and the kind of kernel, and takes a search.
    const before = this.#shown?.fitted.request;
    const isKnown =
      before?.problem === fit.problem && kernelKind(before) === kernelKind(fit) && !this.#shown?.axes;
    const asked = axes ?? (isKnown ? this.view?.picture.axes : undefined);
    return { axes, request: { ...this.#draftGrid, axes: asked, beyond: this.beyond } };
  }

  draw(fitted: Fitted, draft?: Draft & { picture: Picture }): void {
    if (!axesExist(this.axes, fitted.request)) this.axes = undefined;
    this.#cancelRefine?.();
    this.#wanted = { fitted, axes: this.axes };
    this.failure = null;
    if (draft && draft.axes === this.axes && draft.request.beyond === this.beyond) {
      this.stop();
      this.#show(this.#wanted, viewOf(fitted, draft.picture), draft.request);
    } else {
      this.busy = true;
      this.#runner.submit(this.#wanted);
    }
  }

  /** Leaves the cores to a newer model. */
  stopRefining(): void {
    this.#cancelRefine?.();
    this.#refining = null;
    if (!this.busy) jobs.cancel(this.slot);
  }

  chooseAxes(axes: Axes): void {
    this.axes = axes;
    if (this.#wanted) this.draw(this.#wanted.fitted);
  }

  extend(beyond: number): void {
    this.beyond = beyond;
    if (this.#wanted) this.draw(this.#wanted.fitted);
  }

  stop(): void {
    this.#cancelRefine?.();
    this.#runner.clear();
    this.busy = false;
    jobs.cancel(this.slot);
  }

  clear(): void {
    this.stop();
    this.view = this.failure = this.#wanted = this.#shown = null;
    this.axes = undefined;
    this.beyond = 0;
  }

  /** A curve is cheap enough to draw finely every time. */
  get #draftGrid(): typeof DRAFT {
    return this.view?.picture.field.kind === 'curve' ? { ...DRAFT, columns: FINE.columns } : DRAFT;
  }

  #show(subject: Subject, view: PictureView, asked: typeof DRAFT): void {
    [this.view, this.#shown] = [view, subject];
    const { field } = view.picture;
    const couldBeFiner =
      field.kind === 'curve' ? asked.columns < FINE.columns : field.columns >= DRAFT.columns;
    if (subject === this.#wanted && couldBeFiner)
      this.#cancelRefine = afterRest(REFINE_MS, () => void this.#refine(subject));
  }

  async #draft(subject: Subject, superseded: () => boolean): Promise<void> {
    const grid = this.#draftGrid;
    const isLatest = () => !superseded() && subject === this.#wanted;
    try {
      const view = await this.#fetch(subject, grid);
      if (superseded()) return;
      this.#show(subject, view, grid);
    } catch (error) {
      if (isLatest()) this.failure = failureMessage(error);
    }
    if (isLatest()) this.busy = false;
  }

  async #refine(subject: Subject): Promise<void> {
    this.#refining = subject;
    // Without it, the coarse picture is still a true one.
    const view = await this.#fetch(subject, FINE).catch(() => null);
    if (view && subject === this.#refining && subject === this.#wanted) this.view = view;
  }

  async #fetch({ fitted, axes }: Subject, grid: typeof DRAFT): Promise<PictureView> {
    const job = { slot: this.slot, label: 'Drawing' };
    return viewOf(
      fitted,
      await jobs.run(job, 'model.picture', {
        model: fitted.result.model,
        axes,
        beyond: this.beyond,
        ...grid,
      }),
    );
  }
}

const viewOf = ({ request, result }: Fitted, picture: Picture): PictureView => ({
  picture,
  target: request.problem.target,
  classes: result.classes,
  isSvm: !!result.report.svm,
});

const axesExist = (axes: Axes | undefined, { problem: { features } }: FitRequest): boolean =>
  axes?.kind === 'features'
    ? features.includes(axes.x) && features.includes(axes.y ?? axes.x)
    : axes?.kind === 'kernel' || features.length > 1;

/** The model and the kernel's expression, without its numbers. */
const kernelKind = ({ settings }: FitRequest): string =>
  settings.model + settings.kernel.replace(/[\d.]+(e[-+]?\d+)?/g, '');
