<script lang="ts">
  import { describeRange } from '@core/prediction/flags';
  import type { Flag } from '@core/prediction/results';
  import type { ColumnEncoding } from '@core/preprocess/encoder';
  import { formatDate, formatValue } from '../ui/format';
  import Select from '../ui/Select.svelte';

  interface Props {
    column: ColumnEncoding;
    value: string;
    flag: Flag['kind'] | undefined;
    onchange: (value: string) => void;
  }
  let { column, value, flag, onchange }: Props = $props();
  const id = $props.id();
  const isRefused = $derived(flag === 'unreadable' || flag === 'not-positive');
</script>

<div class="field">
  {#if column.type === 'category'}
    {const levels = $derived(column.levels.filter((level) => level !== null))}
    <Select
      label={column.name}
      {value}
      options={[
        { value: '', label: '(missing)' },
        ...levels.map((level) => ({ value: level, label: level })),
      ]}
      {onchange}
    />
    {#if flag}<p class="help">Never missing in training</p>{/if}
  {:else}
    <label class="clip" for={id} title={column.name}>{column.name}</label>
    <input
      {id}
      class="input figures"
      autocomplete="off"
      spellcheck="false"
      placeholder={column.type === 'text'
        ? ''
        : `median ${(column.type === 'date' ? formatDate : formatValue)(column.median)}`}
      aria-invalid={isRefused}
      aria-describedby="{id}-help"
      bind:value={() => value, onchange}
    />
    <p id="{id}-help" class={isRefused ? 'problem' : ['help', { far: flag }]}>
      {#if flag === 'unreadable'}
        Not a {column.type}, so it counts as missing
      {:else if flag === 'not-positive'}
        0 or less has no logarithm, so it counts as missing
      {:else if column.type !== 'text'}
        {flag ? 'Far outside training' : 'In training'}: {describeRange(column)}
      {/if}
    </p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
  ::placeholder {
    color: var(--ink-faint);
  }
  .far {
    color: var(--warning);
  }
</style>
