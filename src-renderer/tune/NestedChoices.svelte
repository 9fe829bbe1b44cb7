<!-- What the tuning chose inside each outer fold, and how that choice scored on the fold's own rows. -->
<script lang="ts">
  import { pointKey } from '@core/project/keys';
  import { counted } from '@core/runtime/wording';
  import { findMetric } from '@core/selection/metrics';
  import { findTunable } from '@core/tuning/grid';
  import type { Nested } from '@core/tuning/results';
  import { formatValue } from '../ui/format';
  import { formatMetric } from '../validation/format';
  import { symbolOf } from '@core/views/model-names';

  let { nested, metric }: { nested: Nested; metric: string } = $props();

  const MOST_ROWS = 100;
  const { choices, folds } = $derived(nested);
  const names = $derived(Object.keys(choices[0]?.params ?? {}));
  const distinct = $derived(new Set(choices.map(({ params }) => pointKey(params))).size);
</script>

<h2>Chosen in each fold</h2>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div tabindex="0">
  <table class="figures" aria-label="Chosen in each fold">
    <thead>
      <tr>
        <th>Fold</th>
        {#each names as name (name)}<th>{symbolOf(findTunable(choices[0].settings, name))}</th>{/each}
        <th title={findMetric(metric).label}>Score</th>
      </tr>
    </thead>
    <tbody>
      {#each choices.slice(0, MOST_ROWS) as { params }, fold (fold)}
        <tr>
          <td>{fold + 1}</td>
          {#each names as name (name)}<td>{formatValue(params[name], 3)}</td>{/each}
          <td>{formatMetric(metric, folds[fold]?.metrics[metric])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if choices.length > 1}
  <p class="help">
    {distinct === 1
      ? 'Every fold chose the same cell.'
      : `${counted(choices.length, 'fold')} chose ${distinct} different cells.`}
    {#if choices.length > MOST_ROWS}The first {MOST_ROWS} are shown.{/if}
  </p>
{/if}

<style>
  div {
    max-height: 240px;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-sm);
  }
  th,
  td {
    padding: 2px 0 2px var(--space-2);
    text-align: right;
    white-space: nowrap;
  }
  th {
    border-bottom: 1px solid var(--line);
    font-weight: 500;
  }
  th,
  td:first-child {
    color: var(--ink-faint);
  }
  th:first-child,
  td:first-child {
    padding-left: 0;
    text-align: left;
  }
</style>
