<script lang="ts">
  import { isBlankFilter, type Filter } from '@core/table/explore/view';
  import type { ColumnSummary } from '@core/table/summary';
  import Checkbox from '../ui/Checkbox.svelte';
  import { formatCount, formatValue } from '../ui/format';
  import Select from '../ui/Select.svelte';
  import { dayText, readBound } from './filters';

  let {
    column,
    filter,
    onchange,
  }: { column: ColumnSummary; filter: Filter; onchange: (filter: Filter) => void } = $props();

  const MOST_LISTED = 200;
  const SEARCH_FROM = 8;
  const ENDS = [
    ['min', 'From'],
    ['max', 'To'],
  ] as const;
  const MISSING = [
    { value: 'any', label: 'All rows' },
    { value: 'only', label: 'Only missing' },
    { value: 'none', label: 'Not missing' },
  ] as const;
  const { type, levels = [], histogram } = $derived(column);
  const chosen = $derived(new Set(filter.levels));
  const listed = $derived(
    levels
      .map((level, code) => ({ level, count: histogram[code] }))
      .filter(({ level }) => level.toLowerCase().includes(filter.contains?.toLowerCase() ?? '')),
  );
  const change = (part: Partial<Filter>) => onchange({ ...filter, ...part });

  function choose(level: string, included: boolean) {
    const next = levels.filter((other) => (other === level ? included : chosen.has(other)));
    change({ levels: next.length > 0 ? next : undefined });
  }
</script>

<header>
  <h2>Filter</h2>
  <button class="link" disabled={isBlankFilter(filter)} onclick={() => onchange({ column: column.name })}>
    Clear
  </button>
</header>
<fieldset disabled={filter.missing === 'only'}>
  {#if type === 'number' || type === 'date'}
    <div class="range">
      {#each ENDS as [end, label] (end)}
        {const bound = $derived(filter[end])}
        {const extreme = $derived(column[end])}
        <label class="help">
          {label}
          <input
            class="input figures"
            {type}
            step={type === 'number' ? 'any' : 1}
            placeholder={extreme === undefined ? '' : formatValue(extreme)}
            value={bound !== undefined && type === 'date' ? dayText(bound) : bound}
            onchange={({ currentTarget }) =>
              change({ [end]: readBound(currentTarget.valueAsNumber, type, end) })}
          />
        </label>
      {/each}
    </div>
  {:else}
    {#if type === 'text' || levels.length > SEARCH_FROM}
      <input
        class="input"
        type="search"
        placeholder="Contains…"
        aria-label="Contains"
        value={filter.contains ?? ''}
        oninput={({ currentTarget }) => change({ contains: currentTarget.value || undefined })}
      />
    {/if}
    {#if listed.length > 0}
      <ul aria-label="Levels to show">
        {#each listed.slice(0, MOST_LISTED) as { level, count } (level)}
          <li>
            <Checkbox
              label={level}
              checked={chosen.has(level)}
              onchange={(included) => choose(level, included)}
            />
            <span class="help figures">{formatCount(count)}</span>
          </li>
        {/each}
        {#if listed.length > MOST_LISTED}
          <li class="help">Type to reach the other {formatCount(listed.length - MOST_LISTED)}.</li>
        {/if}
      </ul>
    {/if}
  {/if}
</fieldset>
{#if column.missing > 0}
  <Select
    label="Missing"
    layout="beside"
    value={filter.missing ?? 'any'}
    options={MISSING}
    onchange={(missing) => change({ missing: missing === 'any' ? undefined : missing })}
  />
{/if}

<style>
  header {
    display: flex;
    justify-content: space-between;
  }
  .link {
    font-size: var(--text-sm);
  }
  fieldset,
  ul,
  .range,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .range {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .range input {
    padding: 0 var(--space-1);
    color: var(--ink);
  }
  ul {
    gap: var(--space-1);
    max-height: 160px;
    overflow-y: auto;
  }
  li {
    grid-template-columns: minmax(0, 1fr) auto;
  }
</style>
