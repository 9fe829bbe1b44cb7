import { findLearner } from '@core/learners/catalog';
import type { Settings } from '@core/learners/settings';
import type { PanelDefinition } from '@core/project/work';
import type { FitResult, ValidationResult } from '@core/protocol/calls';
import type { Axes, Picture, PictureRequest } from '@core/views/picture';
import { jobs } from '../api/jobs.svelte';
import type { FitSession } from '../fit/fit-session.svelte';
import type { FitRequest } from '../fit/validation.svelte';
import { Answer, keyOf, type Question } from './answer.svelte';
import { modelDetail, modelTitle } from '@core/views/model-names';
import type { PanelView } from './framing';
import { SMALLEST_GRID, useHeld } from './held';
import { WHOLE, windowIn, type Window } from './zoom';

/** What all panels have in common. */
export interface Stage {
  readonly session: FitSession;
  readonly axes: Axes | undefined;
  readonly zoom: Window;
  /** Called whenever the service is given another model to hold. */
  noteFit(): void;
}

interface Fitted {
  key: string;
  request: FitRequest;
  result: FitResult;
  /** The id changes if the model has to be fitted again. */
  held: { model: string };
}

const GRID = { columns: 160, rows: 128 };
/** Fits slower than this wait for a button. */
const LIVE_LIMIT_SECONDS = 1.5;
/** With so few rows any model is quick. */
const FEW_ROWS = 2000;

const windowOf = ({ x, y }: Picture): Window => ({ x: [x.min, x.max], y: [y.min, y.max] });

/** One model of a comparison, with its fit, picture and validation. */
export class Panel {
  definition: PanelDefinition;
  readonly fit = new Answer(() => this.#fitQuestion());
  readonly picture = new Answer(() => this.#pictureQuestion());
  readonly validation = new Answer(() => this.#validationQuestion());

  /** The last word on whether to compute, which holds until the settings, problem or plan change. */
  #decision = $state.raw<{ key: string; run: boolean } | null>(null);
  #home: { key: string; picture: Picture } | undefined;

  constructor(
    definition: PanelDefinition,
    private readonly stage: Stage,
  ) {
    this.definition = $state.raw(definition);
  }

  get title(): string {
    return modelTitle(this.definition.settings);
  }

  get name(): string {
    return `${this.title} (${this.definition.letter})`;
  }

  get detail(): string {
    return modelDetail(this.fit.current?.result.settings ?? this.definition.settings);
  }

  /** The last picture of the present problem; it may be of older settings. */
  get view(): PanelView | null {
    const view = this.picture.last;
    return view?.subject === keyOf(this.stage.session.request.problem) ? view : null;
  }

  /** Whether that picture is of the present settings and axes. While a zoom is redrawn, it is still a true one. */
  get drawn(): boolean {
    return this.view?.source === keyOf(this.fit.question?.key, this.stage.axes);
  }

  get converged(): boolean {
    return (
      this.fit.current?.result.report.converged !== false && this.validation.current?.converged !== false
    );
  }

  get unfinished(): boolean {
    return this.fit.open || this.validation.open;
  }

  /** How long one fit should take, going by the last like it; null if there has been none. */
  get fitSeconds(): number | null {
    const { fitted, data } = this.stage.session;
    const { model, centers } = this.definition.settings;
    const like = [this.fit.last, fitted].find(
      (fit) => fit?.request.settings.model === model && fit.request.settings.centers === centers,
    );
    if (like) return like.result.seconds;
    return data.summary.rows <= FEW_ROWS || !findLearner(model).usesKernel ? 0 : null;
  }

  get mayRun(): boolean {
    if (this.#decision?.key === this.#key) return this.#decision.run;
    return (this.fitSeconds ?? Infinity) < LIVE_LIMIT_SECONDS;
  }

  decide(run: boolean): void {
    this.#decision = { key: this.#key, run };
  }

  setSettings(settings: Settings): void {
    this.definition = { ...this.definition, settings };
  }

  retry(): void {
    for (const answer of [this.fit, this.picture, this.validation]) answer.retry();
    this.decide(true);
  }

  get #request(): FitRequest {
    const { dataset, problem } = this.stage.session.request;
    return { dataset, problem, settings: this.definition.settings };
  }

  get #key(): string {
    return keyOf(this.#request, this.stage.session.plan);
  }

  #job(slot: string, verb: string) {
    return { slot, label: `${verb} ${this.name}` };
  }

  #fitQuestion(): Question<Fitted> {
    const request = this.#request;
    const key = keyOf(request);
    return {
      key,
      ask: async (slot) => {
        // A fit that turns out to be slow is still followed by its validation.
        this.decide(true);
        this.stage.noteFit();
        const result = await jobs.run(this.#job(slot, 'Fitting'), 'model.fit', request);
        return { key, request, result, held: { model: result.model } };
      },
    };
  }

  #validationQuestion(): Question<ValidationResult> | null {
    if (!this.fit.current) return null;
    const request = { ...this.stage.session.validationRequest, settings: this.definition.settings };
    return {
      key: this.#key,
      ask: (slot) => jobs.run(this.#job(slot, 'Validating'), 'validation.run', request),
    };
  }

  /** While a control moves each fit is old on arrival, and is drawn all the same. */
  #pictureQuestion(): Question<PanelView> | null {
    const fitted = this.fit.last;
    const { axes, zoom, session } = this.stage;
    const subject = keyOf(session.request.problem);
    if (!fitted || keyOf(fitted.request.problem) !== subject) return null;
    const { request, result, held } = fitted;
    const homeKey = keyOf(fitted.key, axes);

    const ask = async (slot: string): Promise<PanelView> => {
      const draw = (part: PictureRequest) =>
        useHeld(
          () => jobs.run(this.#job(slot, 'Drawing'), 'model.picture', { model: held.model, axes, ...part }),
          async () => {
            held.model = (await jobs.run(this.#job(slot, 'Fitting'), 'model.fit', request)).model;
          },
        );
      const known = this.#home?.key === homeKey ? this.#home.picture : null;
      const whole = zoom === WHOLE ? await draw(GRID) : (known ?? (await draw(SMALLEST_GRID)));
      this.#home = { key: homeKey, picture: whole };
      const home = windowOf(whole);
      const picture =
        zoom === WHOLE ? whole : await draw({ ...GRID, window: windowIn(home, zoom, !whole.y.label) });
      const { classes, report } = result;
      const { target } = request.problem;
      return { picture, home, subject, source: homeKey, target, classes, isSvm: !!report.svm };
    };
    return { key: keyOf(homeKey, zoom), ask };
  }
}
