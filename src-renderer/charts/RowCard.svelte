<!-- One table row, for a tooltip. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import { counted } from '@core/runtime/wording';
  import { client } from '../api/client';
  import { failureMessage } from '../api/jobs.svelte';
  import Facts from '../ui/Facts.svelte';
  import { fitNumber, formatCount, formatValue } from '../ui/format';

  interface Props {
    data: OpenedData;
    target: string;
    /** Empty for regression. */
    classes: string[];
    row: number;
    actual: number;
    predicted: number;
    note?: string;
    /** Columns to list before the rest. */
    first?: string[];
  }
  let { data, target, classes, row, actual, predicted, note, first = [] }: Props = $props();

  const MOST_COLUMNS = 8;
  const outcome = (value: number) => classes[value] ?? formatValue(value, 5);
  const columns = $derived(
    data.summary.columns
      .map(({ name, type }, index) => ({ name, type, index }))
      .filter(({ name }) => name !== target)
      .sort((a, b) => Number(first.includes(b.name)) - Number(first.includes(a.name))),
  );
  const fetched = $derived(client.call('data.rows', { dataset: data.dataset, rows: [row] }));
  const factsOf = (values: (string | null)[]) =>
    columns.slice(0, MOST_COLUMNS).map(({ name, type, index }) => {
      const text = values[index] === null ? 'missing' : (values[index] ?? '');
      return { name, value: type === 'number' ? fitNumber(text) : text };
    });
</script>

<div class="card">
  <h3>Row {formatCount(row + 1)} <span class="help">{note}</span></h3>
  <Facts
    facts={[
      { name: 'Actual', value: outcome(actual) },
      { name: 'Predicted', value: outcome(predicted) },
    ]}
  />
  <hr />
  {#await fetched}
    <Facts facts={factsOf([])} />
  {:then [values]}
    <Facts facts={factsOf(values)} />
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
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line-strong);
  }
</style>
