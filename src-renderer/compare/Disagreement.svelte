<!-- Two drawn models set against each other. -->
<script lang="ts">
  import type { CsvCell } from '@core/table/write-csv';
  import ChartFrame from '../charts/ChartFrame.svelte';
  import { plotImage } from '../charts/figure';
  import { pictureCaption } from '../charts/picture-export';
  import PictureCaption from '../charts/PictureCaption.svelte';
  import SaveMenu from '../charts/SaveMenu.svelte';
  import Facts from '../ui/Facts.svelte';
  import { formatCount, formatValue } from '../ui/format';
  import Placeholder from '../ui/Placeholder.svelte';
  import { theme } from '../ui/theme.svelte';
  import type { Comparison } from './comparison.svelte';
  import { differingPoints } from './disagreement';
  import { disagreementPlot } from './disagreement-plot';
  import DisputedRows from './DisputedRows.svelte';
  import { framed, sharePlane, type PanelView } from './framing';
  import Key from './Key.svelte';
  import ViewControls from './ViewControls.svelte';

  interface Props {
    comparison: Comparison;
    sides: { letter: string; name: string; view: PanelView }[];
  }
  let { comparison, sides }: Props = $props();

  let hovered = $state<number | null>(null);
  const [a, b] = $derived(sides);
  const { picture, classes } = $derived(a.view);
  const differing = $derived(differingPoints(picture.points, b.view.picture.points, classes.length > 0));
  const whole = $derived(sharePlane(a.view, b.view) ? disagreementPlot(a, b, theme.chart) : null);
  const plot = $derived(whole && framed(whole, a.view, comparison.zoom, theme.chart, { grid: true }));

  const headings = $derived(['Actual', a.name, b.name]);
  const valuesAt = (at: number) => [
    picture.points.actual[at],
    ...sides.map(({ view }) => view.picture.points.predicted[at]),
  ];
  const table = (): CsvCell[][] => [
    ['Row', ...headings],
    ...differing.map((at) => [
      picture.points.rows[at] + 1,
      ...valuesAt(at).map((value) => classes[value] ?? value),
    ]),
  ];
</script>

<div class="halves">
  <figure>
    {#if whole && plot}
      <Key entries={whole.legend} />
      <ChartFrame {plot} onmove={(gesture) => comparison.move(gesture)} bind:hovered>
        {#snippet tooltip(index)}
          <h3>Row {formatCount(picture.points.rows[index] + 1)}</h3>
          <Facts
            facts={valuesAt(index).map((value, at) => ({
              name: headings[at],
              value: classes[value] ?? formatValue(value, 5),
            }))}
          />
        {/snippet}
      </ChartFrame>
      <PictureCaption {picture} />
    {:else}
      <Placeholder icon="compare" title="These two have no plane in common">
        <p>
          Their kernels or scaling differ, so each has its own components. Any number feature can be an axis
          of both.
        </p>
      </Placeholder>
    {/if}
  </figure>
  <DisputedRows {sides} {differing} bind:hovered />
</div>
<ViewControls {comparison} {picture}>
  <SaveMenu
    name="Where {a.name} and {b.name} disagree"
    legend={whole?.legend}
    caption={pictureCaption(a.view)}
    png={plot ? () => plotImage(plot) : undefined}
    csv={table}
  />
</ViewControls>

<style>
  .halves {
    display: flex;
    flex: 1;
    gap: var(--space-5);
    min-height: 0;
    margin-bottom: var(--space-3);
  }
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  h3 {
    margin-bottom: var(--space-2);
  }
</style>
