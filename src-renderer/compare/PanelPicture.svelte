<!-- A panel's plot, or why there is none. -->
<script lang="ts">
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { picturePlot, type Overlays } from '../charts/picture-plot';
  import PictureRow from '../charts/PictureRow.svelte';
  import Freshness from '../fit/Freshness.svelte';
  import Notice from '../ui/Notice.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { theme } from '../ui/theme.svelte';
  import type { Comparison } from './comparison.svelte';
  import { framed } from './framing';
  import type { Panel } from './panel.svelte';

  interface Props {
    comparison: Comparison;
    panel: Panel;
    overlays: Overlays;
    hovered: number | null;
  }
  let { comparison, panel, overlays, hovered = $bindable() }: Props = $props();

  const { view, fit, picture } = $derived(panel);
  const failure = $derived(fit.failure ?? picture.failure);
  const busy = $derived(panel.mayRun || !fit.open);
  const plot = $derived(view && picturePlot(view, overlays, theme.chart));
</script>

{#if failure}
  <div class="blank">
    <Notice tone="error" title={fit.failure ? 'Cannot be fitted' : 'Cannot be drawn'}>
      {failure} <button class="link" onclick={() => panel.retry()}>Try again</button>
    </Notice>
  </div>
{:else if view && plot}
  <Freshness shown={view} current={panel.drawn} {busy}>
    <ChartFrame
      plot={framed(plot, view, comparison.zoom, theme.chart, { titles: false })}
      onmove={(gesture) => comparison.move(gesture)}
      bind:hovered
    >
      {#snippet tooltip(index)}
        <PictureRow {view} data={comparison.session.data} {index} />
      {/snippet}
    </ChartFrame>
  </Freshness>
{:else}
  <div class="blank help">
    {#if busy}
      <Spinner size={20} />{fit.open ? 'Fitting…' : 'Drawing…'}
    {:else}
      Not fitted yet
      <button class="button" onclick={() => panel.decide(true)}>Fit this model</button>
    {/if}
  </div>
{/if}

<style>
  .blank {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-2);
    overflow-y: auto;
    border-radius: var(--radius-sm);
    background: var(--page);
  }
  .button {
    color: var(--ink);
  }
</style>
