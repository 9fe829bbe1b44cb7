<!-- The numbers of one spot in a sweep's picture. -->
<script lang="ts">
  import type { Settings } from '@core/learners/settings';
  import { metrics } from '@core/selection/metrics';
  import { counted } from '@core/runtime/wording';
  import Facts from '../ui/Facts.svelte';
  import { formatMetric } from '../validation/format';
  import type { Spot } from './spots';
  import { describePoint } from '@core/views/model-names';

  let { spot, settings, metric }: { spot: Spot; settings: Settings; metric: string } = $props();

  const { cell, points } = $derived(spot);
  const facts = $derived(
    metrics
      .filter(({ name }) => typeof cell?.metrics[name] === 'number')
      .sort((a, b) => Number(b.name === metric) - Number(a.name === metric))
      .map(({ name, label }) => {
        const error = name === metric ? cell?.standardErrors[name] : null;
        const spread = typeof error === 'number' ? ` ± ${formatMetric(name, error, 2)}` : '';
        return { name: label, value: formatMetric(name, cell?.metrics[name]) + spread };
      }),
  );
</script>

<div>
  <h3 class="figures">{describePoint(settings, cell?.params ?? points[0])}</h3>
  {#if !cell}
    <p class="help">Not scored yet.</p>
  {:else}
    {#if facts.length > 0}<Facts {facts} />{/if}
    {#if cell.status !== 'ok'}
      <p class="problem">{cell.status === 'failed' ? 'Failed.' : 'Not converged.'} {cell.message}</p>
    {:else if cell.message}
      <p class="help">{cell.message}</p>
    {/if}
    {#if points.length > 1}<p class="help">The best of {counted(points.length, 'cell')} here.</p>{/if}
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
