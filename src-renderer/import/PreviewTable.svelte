<script lang="ts">
  import type { Preview } from '@core/protocol/import-calls';
  import { counted } from '@core/runtime/wording';
  import { COLUMN_TYPES, type ColumnType } from '@core/table/table';
  import Select from '../ui/Select.svelte';

  interface Props {
    table: NonNullable<Preview['table']>;
    chosen: Record<string, ColumnType>;
    /** Without a type, it is guessed again. */
    ontype: (column: string, type?: ColumnType) => void;
  }
  let { table, chosen, ontype }: Props = $props();

  const COLUMN_STEP = 50;
  const TYPES = COLUMN_TYPES.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }));
  const RESET = { value: '', label: 'Reset' } as const;

  let width = $state(COLUMN_STEP);
  const columns = $derived(table.columns.slice(0, width));
  const hidden = $derived(table.columns.length - columns.length);
</script>

<table class="listing ruled" aria-label="First rows">
  <thead>
    <tr>
      {#each columns as { name, type } (name)}
        {const isChosen = $derived(Object.hasOwn(chosen, name))}
        <th scope="col" class={{ chosen: isChosen }}>
          <p class={['clip', { number: type === 'number' }]} title={name}>{name}</p>
          <Select
            label="Type of {name}"
            layout="hidden"
            value={isChosen ? chosen[name] : type}
            options={isChosen ? [...TYPES, RESET] : TYPES}
            onchange={(value: ColumnType | '') => ontype(name, value || undefined)}
          />
        </th>
      {/each}
      <td class="rest">
        {#if hidden > 0}
          <button class="link" onclick={() => (width += COLUMN_STEP)}>
            {counted(hidden, 'more column')}…
          </button>
        {/if}
      </td>
    </tr>
  </thead>
  <tbody>
    {#each table.cells as cells, row (row)}
      <tr>
        {#each columns as { name, type }, at (name)}
          <td class={{ number: type === 'number', figures: type === 'date' }}>
            {#if cells[at] === null}<em>missing</em>{:else}<p class="clip">{cells[at]}</p>{/if}
          </td>
        {/each}
        <td></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 0 var(--space-3);
  }
  th {
    min-width: 116px;
    padding-block: var(--space-2);
    color: var(--ink-soft);
  }
  th p {
    margin-bottom: var(--space-1);
    color: var(--ink);
    font-size: var(--text-md);
    font-weight: 600;
  }
  .chosen {
    color: var(--accent);
    --line-strong: var(--accent);
  }
  p {
    max-width: 220px;
  }
  .number p,
  p.number {
    margin-left: auto;
  }
  em {
    color: var(--ink-faint);
    font-size: var(--text-sm);
  }
  .rest {
    position: sticky;
    top: 0;
    width: 100%;
    border-bottom: 1px solid var(--line-strong);
    background: var(--surface);
  }
</style>
