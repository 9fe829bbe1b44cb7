<!-- Predicted rows beside their cells in the file. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import { counted } from '@core/runtime/wording';
  import type { PredictedRows } from '@core/selection/evaluation';
  import { failureMessage } from '../api/jobs.svelte';
  import { capitalise, fitNumber, formatCount, formatValue } from '../ui/format';
  import Placeholder from '../ui/Placeholder.svelte';
  import { rowsWithCells } from './rows';

  interface Props {
    label: string;
    data: OpenedData;
    target: string | null;
    classes: string[];
    rows: PredictedRows;
  }
  let { label, data, target, classes, rows }: Props = $props();

  const PAGE = 100;
  const MOST_COLUMNS = 64;
  let shown = $state(PAGE);
  const table = $derived(rowsWithCells(data, target, rows, classes));
  /** The row's number, the actual and predicted values, and for regression the residual. */
  const own = $derived(target === null ? 2 : classes.length > 0 ? 3 : 4);
  const isNumber = $derived([
    true,
    ...Array<boolean>(own - 1).fill(classes.length === 0),
    ...data.summary.columns.filter(({ name }) => name !== target).map(({ type }) => type === 'number'),
  ]);
</script>

{#await table then [header, ...lines]}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" tabindex="0">
    <table class="listing ruled" aria-label={label}>
      <thead>
        <tr>
          {#each header.slice(0, MOST_COLUMNS) as name, column (column)}
            <th scope="col" class={['clip', { number: isNumber[column] }]} title={String(name)}>
              {column < own ? capitalise(String(name)) : name}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each lines.slice(0, shown) as [row, ...cells], line (line)}
          <tr>
            <th scope="row" class="number soft">{formatCount(Number(row))}</th>
            {#each cells.slice(0, MOST_COLUMNS - 1) as cell, index (index)}
              {const number = $derived(isNumber[index + 1])}
              <td class={['clip', { number, own: index + 1 < own, soft: cell === null }]}>
                {#if typeof cell === 'number'}{formatValue(cell, 5)}
                {:else if cell === null}missing
                {:else}{number ? fitNumber(cell) : cell}{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if lines.length > shown}<button class="link" onclick={() => (shown += PAGE)}>
        Show more rows
      </button>{/if}
    {#if header.length > MOST_COLUMNS}
      <p class="help">The saved table has {counted(header.length - MOST_COLUMNS, 'more column')}.</p>
    {/if}
  </div>
{:catch error}
  <Placeholder icon="error" title="The rows could not be read"><p>{failureMessage(error)}</p></Placeholder>
{/await}

<style>
  table {
    font-size: var(--text-sm);
  }
  .clip {
    max-width: 180px;
  }
  .own {
    background: var(--page);
    font-weight: 500;
  }
  button {
    margin: var(--space-2);
  }
</style>
