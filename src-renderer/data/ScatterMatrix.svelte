<!-- The matrix is painted once; the hovered row is ringed in every panel on a layer above it. -->
<script lang="ts">
  import type { Scatter } from '@core/table/explore/scatter';
  import { nearestPoint } from '../charts/plot';
  import Facts from '../ui/Facts.svelte';
  import { formatCount, formatValue } from '../ui/format';
  import { theme } from '../ui/theme.svelte';
  import { layOutPanels, panelPoints } from './scatter-layout';
  import { scatterImage } from './scatter-paint';

  let { scatter }: { scatter: Scatter } = $props();

  const CARD_GAP = 16;
  let width = $state(0);
  let height = $state(0);
  let pointer = $state.raw<{ x: number; y: number } | null>(null);
  const { columns, rows, classes, targets, target } = $derived(scatter);
  const panels = $derived(layOutPanels(scatter, width, height));

  const hovered = $derived.by(() => {
    if (!pointer) return -1;
    const { x, y } = pointer;
    const panel = panels.find(
      ({ area }) => x >= area.left && x <= area.right && y >= area.top && y <= area.bottom,
    );
    return panel && panel.across !== panel.up ? nearestPoint(panelPoints(scatter, panel), panel, x, y) : -1;
  });
  const shown = (value: number) => (Number.isNaN(value) ? 'missing' : formatValue(value, 6));

  function paint(holder: HTMLElement) {
    if (width > 0 && height > 0) holder.replaceChildren(scatterImage(scatter, width, height, theme.chart));
  }
</script>

<div class="matrix" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class="picture"
    role="img"
    aria-label="Scatter matrix of {columns.map(({ label }) => label).join(', ')} by {target}"
    onpointermove={({ offsetX, offsetY }) => (pointer = { x: offsetX, y: offsetY })}
    onpointerleave={() => (pointer = null)}
    {@attach paint}
  ></div>
  {#if pointer && hovered >= 0}
    <svg aria-hidden="true">
      {#each panels as { across, up, area, x, y }, index (index)}
        {const left = $derived(x(columns[across].values[hovered]))}
        {const top = $derived(y(columns[up].values[hovered]))}
        {#if !Number.isNaN(left + top)}
          {#if across === up}<path d="M{left} {area.top}V{area.bottom}" />{:else}<circle
              cx={left}
              cy={top}
              r="6"
            />{/if}
        {/if}
      {/each}
    </svg>
    <div
      class="card"
      role="tooltip"
      style:left="{pointer.x}px"
      style:top="{pointer.y}px"
      style:translate="{pointer.x > width / 2 ? `calc(-100% - ${CARD_GAP}px)` : `${CARD_GAP}px`}
      {(-100 * pointer.y) / height}%"
    >
      <h3>Row {formatCount(rows[hovered] + 1)}</h3>
      <Facts
        facts={[
          { name: target, value: classes[targets[hovered]] ?? shown(targets[hovered]) },
          ...columns
            .filter(({ label }) => label !== target)
            .map(({ label, values }) => ({ name: label, value: shown(values[hovered]) })),
        ]}
      />
    </div>
  {/if}
</div>

<style>
  .matrix {
    position: relative;
    flex: 1;
    min-height: 240px;
  }
  .picture,
  .picture :global(canvas),
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  svg {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    pointer-events: none;
  }
  .card {
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: 232px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: var(--text-sm);
    pointer-events: none;
  }
</style>
