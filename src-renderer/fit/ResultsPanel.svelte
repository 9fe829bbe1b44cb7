<script lang="ts">
  import ConfusionMatrix from '../charts/ConfusionMatrix.svelte';
  import ErrorPlot from '../charts/ErrorPlot.svelte';
  import Notice from '../ui/Notice.svelte';
  import { theme } from '../ui/theme.svelte';
  import type { FitSession } from './fit-session.svelte';
  import Scores from './Scores.svelte';
  import SolverReport from './SolverReport.svelte';

  let { session, hovered = $bindable() }: { session: FitSession; hovered: number | null } = $props();

  const MOST_COMPACT_CLASSES = 4;
  const { fitted, current, validated, data } = $derived(session);
  const outOfFold = $derived(session.validation.done?.result);
  const warnings = $derived(new Set([...(fitted?.result.warnings ?? []), ...(validated?.warnings ?? [])]));
</script>

<aside class="panel" aria-label="Results">
  <Scores {session} />
  {#if fitted}
    {const { classes, training } = $derived(fitted.result)}
    {const { confusion, points } = $derived(outOfFold ?? training)}
    {#if warnings.size > 0}
      <section class={['section', { stale: !current }]} aria-label="Warnings">
        {#each warnings as warning (warning)}<Notice tone="warning">{warning}</Notice>{/each}
      </section>
    {/if}
    {#if classes.length <= MOST_COMPACT_CLASSES}
      <section class={['section', { stale: !(outOfFold ? validated : current) }]}>
        <h2>{outOfFold ? 'Held-out' : 'Training'} predictions</h2>
        {#if confusion}
          <ConfusionMatrix {confusion} {classes} compact />
        {:else}
          <div class="plot">
            <ErrorPlot
              kind="predicted"
              {points}
              {data}
              target={fitted.request.problem.target}
              theme={theme.chart}
              bind:hovered
            />
          </div>
        {/if}
      </section>
    {/if}
    <section class={['section', { stale: !current }]} aria-label="Solver">
      <SolverReport result={fitted.result} />
    </section>
  {/if}
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
  }
  .plot {
    display: flex;
    aspect-ratio: 1.1;
  }
</style>
