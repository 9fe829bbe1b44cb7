<!-- How many rows show and why, and what can be done with them. -->
<script lang="ts">
  import type { Problem } from '@core/learners/problem';
  import { counted } from '@core/runtime/wording';
  import { findColumn } from '@core/table/table';
  import { formatCount } from '../ui/format';
  import Icon from '../ui/Icon.svelte';
  import { describeFilter } from './filters';
  import { countRows, withExcluded, withRanges } from './left-out';
  import type { TableView } from './table-view.svelte';

  let {
    view,
    problem,
    onchange,
  }: { view: TableView; problem: Problem; onchange: (problem: Problem) => void } = $props();

  const { summary } = $derived(view.data);
  const leftOutCount = $derived(countRows(problem.excluded));
  const selected = $derived(view.selected);
  /** What the buttons act on: the selection, or else all that match. */
  const subject = $derived(selected ?? (view.isFiltered && !view.rows.failure ? view.order : null));
  const alreadyOut = $derived.by(() => {
    const { leftOut } = view;
    return subject?.reduce((count, row) => count + leftOut[row], 0) ?? 0;
  });
  const stillIn = $derived((subject?.length ?? 0) - alreadyOut);
  const some = (count: number) => counted(count, selected ? 'selected row' : 'matching row');

  function act(out: boolean) {
    if (subject) onchange(withExcluded(problem, summary.rows, subject, out));
    view.deselect();
    if (!out && !problem.excluded) view.showOnlyLeftOut(false);
  }
</script>

{#snippet chip(text: string, remove: () => void)}
  <button class="chip" title={text} aria-label="Remove filter: {text}" onclick={remove}>
    <span class="clip">{text}</span><Icon name="close" size={12} />
  </button>
{/snippet}

<div class="bar">
  <p class={['figures', { stale: view.rows.busy }]} role="status" aria-label="Rows shown">
    {#if view.isFiltered}{formatCount(view.count)} of{/if}
    {counted(summary.rows, 'row')}
  </p>
  {#each view.filters as filter (filter.column)}
    {const { column } = $derived(filter)}
    {@render chip(describeFilter(filter, findColumn(summary, column).type), () => view.setFilter({ column }))}
  {/each}
  {#if view.onlyLeftOut}{@render chip('Left out', () => view.showOnlyLeftOut(false))}{/if}
  <div class="actions">
    {#if stillIn > 0}
      <button class="button" disabled={view.rows.busy} onclick={() => act(true)}>
        Leave out {some(stillIn)}
      </button>
    {/if}
    {#if alreadyOut > 0}
      <button class="button" disabled={view.rows.busy} onclick={() => act(false)}>
        Bring back {some(alreadyOut)}
      </button>
    {/if}
    {#if leftOutCount > 0}
      <button
        class="button quiet figures"
        title="Show only the rows that models do not see"
        aria-pressed={view.onlyLeftOut}
        onclick={() => view.showOnlyLeftOut(!view.onlyLeftOut)}
      >
        {counted(leftOutCount, 'row')} left out
      </button>
      {#if alreadyOut === 0}
        <button class="link" onclick={() => onchange(withRanges(problem, []))}>Bring all back</button>
      {/if}
    {:else if !subject}
      <span class="help">Click a row’s number to select it, or a column’s name to sort.</span>
    {/if}
  </div>
</div>

<style>
  .bar,
  .actions,
  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  .bar {
    flex: none;
    flex-wrap: wrap;
    min-height: 41px;
    padding: 6px var(--space-4);
    border-top: 1px solid var(--line);
  }
  p {
    font-weight: 500;
  }
  .actions {
    flex-wrap: wrap;
    margin-left: auto;
  }
  .chip {
    max-width: 240px;
    height: var(--space-5);
    padding: 0 var(--space-2);
    border-radius: var(--space-3);
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 500;
  }
</style>
