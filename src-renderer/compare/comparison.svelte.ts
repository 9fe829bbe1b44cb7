import type { TaskKind } from '@core/learners/problem';
import type { Settings } from '@core/learners/settings';
import type { PanelDefinition, Work } from '@core/project/work';
import type { Axes } from '@core/views/picture';
import type { Gesture } from '../charts/gestures';
import type { FitSession } from '../fit/fit-session.svelte';
import { columnsOf } from '../settings/kernel-columns';
import { Answer, keyOf } from './answer.svelte';
import { byTask, firstDefinitions, firstKernels, freeLetter } from './definitions';
import { touchModel } from './held';
import { Lane } from './lane.svelte';
import { Panel, type Stage } from './panel.svelte';
import { rankingQuestion } from './ranking';
import { Search } from './search.svelte';
import { moved, WHOLE, type Window } from './zoom';

export type CompareView = 'panels' | 'disagreement' | 'search';

/** Well below the number of models that the service holds. */
const TOUCH_EVERY = 8;
/** A fold trains on fewer rows than the whole fit. */
const FOLD_COST = 0.7;
const USUAL_FOLDS = 5;

let comparisons = 0;

/** Models side by side, on the session's data, plan and metric. Panels compute only while `serve` is called. */
export class Comparison implements Stage {
  view = $state<CompareView>('panels');
  /** The panel whose settings are open. */
  editing = $state.raw<Panel | null>(null);
  /** The letters of the two panels whose disagreement is shown, once the user has chosen. */
  pair = $state.raw<[string, string] | null>(null);
  readonly search: Search;
  /** Best first. */
  readonly ranking = new Answer(() => rankingQuestion(this.panels, this.session.metric));

  /** Each task has its own, so that trying another target loses nothing. */
  #panels: Record<TaskKind, Panel[]>;
  #framing = $state.raw<{ subject: string; axes: Axes | undefined; zoom: Window } | null>(null);
  #fits = 0;
  #shown = false;
  readonly #slot = `compare-${++comparisons}`;
  readonly #lanes = {
    fit: new Lane(`${this.#slot}-fit`, { patienceMs: 300, oncancelled: () => this.#halt() }),
    picture: new Lane(`${this.#slot}-picture`, { patienceMs: 600 }),
    score: new Lane(`${this.#slot}-score`, { settleMs: 150, oncancelled: () => this.#halt() }),
  };

  constructor(readonly session: FitSession) {
    this.#panels = $state.raw(
      byTask((task) => this.#firstDefinitions(task).map((definition) => new Panel(definition, this))),
    );
    this.search = new Search(session, `${this.#slot}-search`);
  }

  get panels(): Panel[] {
    return this.#panels[this.session.request.problem.task];
  }

  set panels(panels: Panel[]) {
    this.#panels = { ...this.#panels, [this.session.request.problem.task]: panels };
  }

  get definitions(): PanelDefinition[] {
    return this.panels.map(({ definition }) => definition);
  }

  /** Those of every task. */
  get allDefinitions(): Work['panels'] {
    return byTask((task) => this.#panels[task].map(({ definition }) => definition));
  }

  /** Whether the session's present settings are among the kept panels. */
  get hasKept(): boolean {
    const key = keyOf(this.session.request.settings);
    return this.definitions.some(({ kept, settings }) => kept && keyOf(settings) === key);
  }

  get kept(): number {
    return this.definitions.filter(({ kept }) => kept).length;
  }

  get axes(): Axes | undefined {
    return this.#frame?.axes;
  }

  get zoom(): Window {
    return this.#frame?.zoom ?? WHOLE;
  }

  /** The panels that wait to be asked, because they are slow or were cancelled. */
  get waiting(): Panel[] {
    return this.panels.filter(({ unfinished, mayRun }) => unfinished && !mayRun);
  }

  /** How long those should take; null if nothing like them has been timed. */
  get waitingSeconds(): number | null {
    const folds = this.session.validated?.folds.length ?? USUAL_FOLDS;
    const total = this.waiting.reduce(
      (sum, { fitSeconds, fit }) => sum + (fitSeconds ?? NaN) * (Number(fit.open) + FOLD_COST * folds),
      0,
    );
    return total > 0 ? total : null;
  }

  /** Keeps the session's present settings as a panel, once. */
  keep(): void {
    if (!this.hasKept) this.add(this.session.request.settings, { kept: true });
  }

  /** Panels that stay keep their pictures and scores. */
  restore(definitions: Work['panels']): void {
    const of = (task: TaskKind) =>
      (definitions[task] ?? this.#firstDefinitions(task)).map((definition) => {
        const panel = this.#panels[task].find((other) => other.definition.letter === definition.letter);
        if (panel) panel.definition = definition;
        return panel ?? new Panel(definition, this);
      });
    this.#panels = byTask(of);
    if (this.editing && !this.panels.includes(this.editing)) this.editing = null;
  }

  add(settings: Settings, { kept = false, after }: { kept?: boolean; after?: Panel } = {}): Panel {
    const letter = freeLetter(this.definitions.map((definition) => definition.letter));
    const panel = new Panel({ letter, settings, kept }, this);
    const place = after ? this.panels.indexOf(after) + 1 : this.panels.length;
    this.panels = [...this.panels.slice(0, place), panel, ...this.panels.slice(place)];
    return panel;
  }

  remove(panel: Panel): void {
    this.panels = this.panels.filter((other) => other !== panel);
  }

  restoreFirstPanels(): void {
    for (const { settings } of this.#firstDefinitions(this.session.request.problem.task)) this.add(settings);
  }

  runWaiting(): void {
    for (const panel of this.waiting) panel.decide(true);
  }

  chooseAxes(axes: Axes): void {
    this.#framing = { subject: this.#subject, axes, zoom: WHOLE };
  }

  /** Null returns to the whole plot. */
  move(gesture: Gesture | null): void {
    const zoom = gesture ? moved(this.zoom, gesture) : WHOLE;
    this.#framing = { subject: this.#subject, axes: this.axes, zoom };
  }

  noteFit(): void {
    if (++this.#fits % TOUCH_EVERY === 0) touchModel(this.session);
  }

  /** Starts what is missing. The screen calls it from an effect. */
  serve(): void {
    this.#shown = true;
    const running = this.panels.filter(({ mayRun }) => mayRun);
    const validations = running.map(({ validation }) => validation);
    const { fit, picture, score } = this.#lanes;
    fit.serve(running.map((panel) => panel.fit));
    picture.serve(this.panels.map((panel) => panel.picture));
    // Validation waits for the fits, so that pictures come first and the times shown are fair.
    const isFitting = running.some((panel) => panel.fit.open);
    score.serve([this.ranking, ...validations], !isFitting);
  }

  /** For when the screen is hidden: the panels take up their work when it is shown again. */
  suspend(): void {
    this.#shown = false;
    this.#dropAll();
  }

  stop(): void {
    this.#halt();
    this.#dropAll();
    this.search.cancel();
  }

  #firstDefinitions(task: TaskKind): PanelDefinition[] {
    const { request, data } = this.session;
    return firstDefinitions(
      task,
      firstKernels(request.settings.kernel, columnsOf(data.summary, request.problem)),
    );
  }

  #dropAll(): void {
    for (const lane of Object.values(this.#lanes)) lane.drop();
  }

  #halt(): void {
    if (!this.#shown) return;
    for (const panel of this.panels) if (panel.unfinished) panel.decide(false);
  }

  get #subject(): string {
    const { target, features, task } = this.session.request.problem;
    return keyOf(target, features, task);
  }

  get #frame() {
    return this.#framing?.subject === this.#subject ? this.#framing : null;
  }
}
