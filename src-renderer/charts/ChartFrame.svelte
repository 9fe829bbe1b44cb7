<!-- Shows a plot, and lets the pointer or the arrow keys pick one of its points. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { nearestPoint, type Plot, type Sheet } from './plot';
  import { createPlotChart } from './plot-chart';

  interface Props {
    plot: Plot;
    /** The table row that is picked. Bind several frames to one value to link them. */
    hovered?: number | null;
    /** Describes the point at that index. */
    tooltip?: Snippet<[number]>;
  }
  let { plot, hovered = $bindable(null), tooltip }: Props = $props();

  let frame: HTMLElement;
  let canvas: HTMLCanvasElement;
  let chart: ReturnType<typeof createPlotChart> | undefined;
  let sheet = $state.raw<Sheet>();
  /** Whether the pick was made in this frame, which then carries the tooltip. */
  let isSource = $state(false);
  let tipWidth = $state(0);
  let tipHeight = $state(0);

  $effect(() => {
    const shown = plot;
    untrack(() => (chart ??= createPlotChart(canvas, (drawn) => (sheet = drawn))).show(shown));
  });
  onDestroy(() => chart?.destroy());

  const index = $derived(hovered === null ? -1 : plot.points.rows.indexOf(hovered));
  const spot = $derived(
    sheet && index >= 0 && { x: sheet.x(plot.points.x[index]), y: sheet.y(plot.points.y[index]) },
  );

  /** Beside the point where there is room, and always inside the window. */
  const tip = $derived.by(() => {
    if (!spot) return null;
    const { left, top } = frame.getBoundingClientRect();
    const [x, y, gap] = [left + spot.x, top + spot.y, 16];
    return {
      left: x + 2 * gap + tipWidth > innerWidth ? x - gap - tipWidth : x + gap,
      top: Math.max(gap, Math.min(y - gap, innerHeight - gap - tipHeight)),
    };
  });

  function pick(point: number) {
    isSource = point >= 0;
    hovered = point >= 0 ? plot.points.rows[point] : null;
  }

  function onpointermove({ offsetX, offsetY }: PointerEvent) {
    if (sheet) pick(nearestPoint(plot.points, sheet, offsetX, offsetY));
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') return pick(-1);
    if (event.key !== 'ArrowRight' && event.key !== 'ArrowLeft') return;
    event.preventDefault();
    const { x } = plot.points;
    const leftToRight = [...x.keys()].sort((a, b) => x[a] - x[b]);
    const place = leftToRight.indexOf(index);
    pick(leftToRight.at(event.key === 'ArrowRight' ? (place + 1) % x.length : Math.max(place, 0) - 1) ?? -1);
  }
</script>

<div class="frame" bind:this={frame}>
  <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role -->
  <canvas
    bind:this={canvas}
    role="img"
    tabindex="0"
    aria-label="{plot.description} The left and right arrow keys step through the rows."
    {onpointermove}
    {onkeydown}
    onpointerleave={() => pick(-1)}
    onblur={() => pick(-1)}
  ></canvas>
  {#if spot}<span class="spot" style:left="{spot.x}px" style:top="{spot.y}px"></span>{/if}
  <div aria-live="polite">
    {#if tip && tooltip && isSource}
      <div
        class="tip"
        role="tooltip"
        style:left="{tip.left}px"
        style:top="{tip.top}px"
        bind:offsetWidth={tipWidth}
        bind:offsetHeight={tipHeight}
      >
        {@render tooltip(index)}
      </div>
    {/if}
  </div>
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  canvas {
    position: absolute;
    border-radius: var(--radius-sm);
  }
  .spot {
    position: absolute;
    width: 20px;
    height: 20px;
    margin: -10px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--surface);
    pointer-events: none;
  }
  .tip {
    position: fixed;
    z-index: 5;
    width: 240px;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--raised);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
