<script lang="ts">
  import type { Problem } from '@core/learners/problem';
  import type { ScreenProps } from '../app/screens';
  import Notice from '../ui/Notice.svelte';
  import DataTable from './DataTable.svelte';
  import ProblemPanel from './ProblemPanel.svelte';

  let { session }: ScreenProps = $props();

  const { data, request, failure } = $derived(session);
  const onchange = (problem: Problem) => session.setProblem(problem);
</script>

<div class="screen">
  <aside class="panel" aria-label="What to predict">
    <ProblemPanel summary={data.summary} problem={request.problem} {onchange} />
  </aside>
  <div class="table">
    {#if failure || data.summary.warnings.length > 0}
      <div class="notices">
        {#if failure}<Notice tone="error">{failure}</Notice>{/if}
        {#each data.summary.warnings as warning, index (index)}<Notice tone="warning">
            {warning}
          </Notice>{/each}
      </div>
    {/if}
    <DataTable {data} problem={request.problem} {onchange} />
  </div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  }
  aside {
    box-sizing: content-box;
    border-right: 1px solid var(--line);
  }
  .table {
    display: flex;
    flex-direction: column;
    background: var(--surface);
  }
  .notices {
    display: grid;
    flex: none;
    gap: var(--space-1);
    max-height: 25%;
    padding: var(--space-2);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
</style>
