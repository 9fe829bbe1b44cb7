<script lang="ts">
  import type { Problem } from '@core/learners/problem';
  import { counted } from '@core/runtime/wording';
  import type { Remedy, TableNotice } from '@core/table/explore/notice';
  import Notice from '../ui/Notice.svelte';
  import { countRows, withMoreExcluded } from './left-out';
  import { withFeatures } from './roles';
  import type { TableView } from './table-view.svelte';

  interface Props {
    notices: TableNotice[];
    /** While newer notices are on their way. */
    stale: boolean;
    view: TableView;
    problem: Problem;
    onchange: (problem: Problem) => void;
  }
  let { notices, stale, view, problem, onchange }: Props = $props();

  function labelOf(remedy: Remedy): string {
    if (remedy.action === 'show') return 'Show these rows';
    if (remedy.action === 'leave-out') return `Leave out ${counted(countRows(remedy.rows), 'row')}`;
    return remedy.columns.length === 1
      ? 'Ignore the column'
      : `Ignore ${counted(remedy.columns.length, 'column')}`;
  }

  function apply(remedy: Remedy) {
    const { summary } = view.data;
    if (remedy.action === 'show') view.showOnly([remedy.filter]);
    else if (remedy.action === 'ignore') onchange(withFeatures(summary, problem, remedy.columns, false));
    else onchange(withMoreExcluded(problem, summary.rows, remedy.rows));
  }
</script>

{#each notices as { tone, message, remedy }, index (index)}
  <Notice {tone}>
    <div class={{ stale }}>
      <p>{message}</p>
      {#if remedy}<button class="link" disabled={stale} onclick={() => apply(remedy)}>
          {labelOf(remedy)}
        </button>{/if}
    </div>
  </Notice>
{/each}

<style>
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-4);
  }
  button {
    flex: none;
  }
</style>
