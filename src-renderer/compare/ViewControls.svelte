<!-- The axes and zoom that all plots share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from '@core/views/picture';
  import { ZOOM_IN, ZOOM_OUT } from '../charts/gestures';
  import AxisPicker from '../fit/AxisPicker.svelte';
  import type { Comparison } from './comparison.svelte';
  import { WHOLE } from './zoom';

  let { comparison, picture, children }: { comparison: Comparison; picture?: Picture; children?: Snippet } =
    $props();

  const { data, request } = $derived(comparison.session);
  const { features, task, target } = $derived(request.problem);
  const axes = $derived(comparison.axes ?? picture?.axes);
  const numbers = $derived(
    data.summary.columns
      .filter(({ name, type }) => (type === 'number' || type === 'date') && features.includes(name))
      .map(({ name }) => name),
  );
</script>

{#if axes}
  <div class="controls">
    <AxisPicker
      {axes}
      {numbers}
      components={features.length > 2 || (features.length === 2 && numbers.length < 2)}
      curveOf={task === 'regression' ? target : null}
      onchange={(chosen) => comparison.chooseAxes(chosen)}
    />
    {#if picture && axes.kind === 'features' && numbers.length < 2}
      {const names = $derived(`→ ${picture.x.label}${picture.y.label && `\u2003↑ ${picture.y.label}`}`)}
      <p class="help clip" title={names}>{names}</p>
    {/if}
    <div class="zoom" role="group" aria-label="Zoom" title="Scroll over a plot to zoom, and drag to pan.">
      <button class="button quiet sign" aria-label="Zoom out" onclick={() => comparison.move(ZOOM_OUT)}>
        −
      </button>
      <button class="button quiet sign" aria-label="Zoom in" onclick={() => comparison.move(ZOOM_IN)}>
        +
      </button>
      <button class="button quiet" disabled={comparison.zoom === WHOLE} onclick={() => comparison.move(null)}>
        Reset zoom
      </button>
    </div>
    {@render children?.()}
  </div>
{/if}

<style>
  .controls,
  .zoom {
    display: flex;
  }
  p {
    align-self: center;
  }
  .controls:has(> p) > :global([aria-label='Axes']) {
    flex: none;
    grid-template-columns: 220px;
    margin-right: var(--space-4);
  }
  .zoom {
    margin-left: auto;
    padding-left: var(--space-3);
  }
  .sign {
    width: var(--control);
    font-size: var(--text-lg);
  }
</style>
