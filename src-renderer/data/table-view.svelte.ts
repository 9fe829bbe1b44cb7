import { range } from '@core/linalg/vectors';
import type { OpenedData } from '@core/protocol/calls';
import { rowsWhere } from '@core/table/explore/keys';
import { isBlankFilter, type Filter, type View } from '@core/table/explore/view';
import { rowMask } from '@core/table/row-ranges';
import type { FitSession } from '../fit/fit-session.svelte';
import { Latest } from './latest.svelte';

export type SortOrder = 'ascending' | 'descending';

/** How the Data screen looks at a table. Nothing here reaches a model. */
export class TableView {
  readonly data: OpenedData;
  readonly rows = new Latest('explore.view', 'Arranging the rows');
  pane = $state<'table' | 'scatter' | 'map'>('table');
  /** A plot needs the room. */
  showsNotices = $state({ table: true, scatter: false, map: false });
  /** Where the table was last scrolled to. */
  scrollLeft = 0;
  /** The scatter matrix's columns, once the user has chosen. */
  scattered = $state.raw<string[] | null>(null);
  /** The map's kernel, if not the model's. */
  mapKernel = $state<string | null>(null);
  #view = $state.raw<View>({ filters: [] });
  #onlyLeftOut = $state(false);
  /** Places in an order. The selection lapses with that order. */
  #run = $state.raw<{ order: Int32Array | null; from: number; to: number } | null>(null);

  readonly filters = $derived(this.#view.filters);
  /** The rows that pass the columns' filters, sorted; null for the whole file as it is. */
  readonly matching = $derived(this.rows.value);
  /** 1 for each table row that is left out. */
  readonly leftOut: Uint8Array;
  /** The table row at each place; null where they are the same. */
  readonly order: Int32Array | null;

  constructor(readonly session: FitSession) {
    this.data = session.data;
    const { rows } = session.data.summary;
    const excluded = $derived(session.request.problem.excluded);
    this.leftOut = $derived(rowMask(excluded ?? [], rows));
    this.order = $derived.by(() => {
      if (!this.#onlyLeftOut) return this.matching;
      const { leftOut } = this;
      return rowsWhere(this.matching ?? range(rows), (row) => leftOut[row] === 1);
    });
  }

  get count(): number {
    return this.order?.length ?? this.data.summary.rows;
  }

  get onlyLeftOut(): boolean {
    return this.#onlyLeftOut;
  }

  get isFiltered(): boolean {
    return this.#onlyLeftOut || this.filters.length > 0;
  }

  /** The selected table rows, if there are any. */
  get selected(): Int32Array | null {
    const span = this.#span;
    return span && (this.order ?? range(span[1] + 1)).subarray(span[0], span[1] + 1);
  }

  get #span(): [number, number] | null {
    const run = this.#run;
    return run && run.order === this.order ? [Math.min(run.from, run.to), Math.max(run.from, run.to)] : null;
  }

  isSelected(place: number): boolean {
    const span = this.#span;
    return !!span && place >= span[0] && place <= span[1];
  }

  select(place: number, extend: boolean): void {
    const span = this.#span;
    if (extend && span && this.#run) this.#run = { ...this.#run, to: place };
    else if (span?.every((end) => end === place)) this.deselect();
    else this.#run = { order: this.order, from: place, to: place };
  }

  deselect(): void {
    this.#run = null;
  }

  orderOf(column: string): SortOrder | undefined {
    const { sort } = this.#view;
    return sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined;
  }

  sortBy(column: string, order: SortOrder | undefined): void {
    this.#show({ ...this.#view, sort: order && { column, descending: order === 'descending' } });
  }

  filterOf(column: string): Filter | undefined {
    return this.filters.find((filter) => filter.column === column);
  }

  /** Replaces that column's filter. A blank one removes it. */
  setFilter(filter: Filter): void {
    const others = this.filters.filter(({ column }) => column !== filter.column);
    this.#show({ ...this.#view, filters: isBlankFilter(filter) ? others : [...others, filter] });
  }

  showOnlyLeftOut(only: boolean): void {
    this.#onlyLeftOut = only;
  }

  /** Shows the table with these filters and no others. */
  showOnly(filters: Filter[]): void {
    this.pane = 'table';
    this.#onlyLeftOut = false;
    this.#show({ ...this.#view, filters });
  }

  /** Takes over from a view of another reading of the file, as far as the columns are the same. */
  adopt(earlier: TableView): void {
    const typeIn = ({ data }: TableView, column: string) =>
      data.summary.columns.find(({ name }) => name === column)?.type;
    const { sort, filters } = earlier.#view;
    this.scrollLeft = earlier.scrollLeft;
    this.showsNotices = earlier.showsNotices;
    this.#show({
      sort: sort && typeIn(this, sort.column) ? sort : undefined,
      filters: filters.filter(({ column }) => typeIn(this, column) === typeIn(earlier, column)),
    });
  }

  #show(view: View): void {
    this.#view = view;
    void this.rows.ask(view.sort || view.filters.length > 0 ? { dataset: this.data.dataset, view } : null);
  }
}

const views = new WeakMap<object, TableView>();

/** A view lasts as long as its `owner`, so that it is as it was left on coming back to the screen. */
export function viewOf(owner: object, session: FitSession): TableView {
  const earlier = views.get(owner);
  if (earlier?.session === session) return earlier;
  // Its own root keeps the view's derived values alive when the screen that first asked for it is gone.
  $effect.root(() => void views.set(owner, new TableView(session)));
  const view = views.get(owner) as TableView;
  if (earlier) view.adopt(earlier);
  return view;
}
