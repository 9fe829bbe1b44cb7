<!-- One table row, for a tooltip. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import { counted } from '@core/runtime/wording';
  import { client } from '../api/client';
  import { failureMessage } from '../api/jobs.svelte';
  import Facts from '../ui/Facts.svelte';
  import { fitNumber, formatCount, formatValue, shorten } from '../ui/format';

  interface Props {
    data: OpenedData;
    target: string;
    /** Empty for regression. */
    classes: string[];
    row: number;
    actual?: number;
    predicted?: number;
    note?: string;
    /** Columns to list before the rest. */
    first?: string[];
    /** Columns that hold a whole string or graph, and so get several lines. */
    cells?: string[];
  }
  let { data, target, classes, row, actual, predicted, note, first = [], cells = [] }: Props = $props();

  const MOST_COLUMNS = 8;
  const MOST_CELLS = 2;
  const MOST_LETTERS = 180;
  const spelled = $derived(cells.slice(0, MOST_CELLS));
  const outcome = (value: number) => classes[value] ?? formatValue(value, 5);
  const columns = $derived(
    data.summary.columns
      .map(({ name, type }, index) => ({ name, type, index }))
      .filter(({ name }) => name !== target && !spelled.includes(name))
      .sort((a, b) => Number(first.includes(b.name)) - Number(first.includes(a.name))),
  );
  const outcomes = $derived(
    Object.entries({ Actual: actual, Predicted: predicted }).flatMap(([name, value]) =>
      value === undefined ? [] : [{ name, value: outcome(value) }],
    ),
  );
  const cellOf = (values: (string | null)[], name: string) =>
    values[data.summary.columns.findIndex((column) => column.name === name)] ?? 'missing';
  const fetched = $derived(client.call('data.rows', { dataset: data.dataset, rows: [row] }));
  const factsOf = (values: (string | null)[]) =>
    columns.slice(0, MOST_COLUMNS).map(({ name, type, index }) => {
      const text = values[index] === null ? 'missing' : (values[index] ?? '');
      return { name, value: type === 'number' ? fitNumber(text) : text };
    });
</script>

<div class="card">
  <h3>Row {formatCount(row + 1)} <span class="help">{note}</span></h3>
  {#if outcomes.length > 0}<Facts facts={outcomes} />{/if}
  <hr />
  {#await fetched}
    <Facts facts={factsOf([])} />
  {:then [values]}
    {#each spelled as name (name)}
      <p class="cell"><span class="help clip">{name}</span>{shorten(cellOf(values, name), MOST_LETTERS)}</p>
    {/each}
    {#if columns.length > 0}<Facts facts={factsOf(values)} />{/if}
  {:catch error}
    <p class="problem">{failureMessage(error)}</p>
  {/await}
  {#if columns.length > MOST_COLUMNS}
    <p class="help">and {counted(columns.length - MOST_COLUMNS, 'more column')}</p>
  {/if}
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
    white-space: nowrap;
  }
  .help {
    font-weight: 400;
  }
  .cell {
    display: grid;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line-strong);
  }
</style>
