<!-- The picture of one model: legend, plot and caption. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import { formatCount } from '../ui/format';
  import type { ChartTheme } from './chart-theme';
  import ChartFrame from './ChartFrame.svelte';
  import { picturePlot, type Overlays, type PictureView } from './picture-plot';
  import PictureLegend from './PictureLegend.svelte';
  import RowCard from './RowCard.svelte';

  interface Props {
    view: PictureView;
    data: OpenedData;
    theme: ChartTheme;
    hovered?: number | null;
  }
  let { view, data, theme, hovered = $bindable(null) }: Props = $props();

  const SUPPORT_NOTES = [undefined, 'free support vector', 'bounded support vector'];
  let overlays = $state.raw<Overlays>({ margins: true, support: true, errors: true });
  const { points, caption, held, field, x, y } = $derived(view.picture);
  const plot = $derived(picturePlot(view, overlays, theme));
</script>

<figure>
  <PictureLegend {view} {theme} bind:overlays />
  <ChartFrame {plot} bind:hovered>
    {#snippet tooltip(index)}
      <RowCard
        {data}
        target={view.target}
        classes={view.classes}
        row={points.rows[index]}
        actual={points.actual[index]}
        predicted={points.predicted[index]}
        note={SUPPORT_NOTES[points.support[index]]}
        first={[x.label, y.label]}
      />
    {/snippet}
  </ChartFrame>
  {#if caption || points.total > points.rows.length}
    <figcaption class="help">
      {caption}
      {#if caption && field.kind === 'regions'}Rows keep their own values, so one can sit in another region
        and be right.{/if}
      {#if points.total > points.rows.length}
        Showing a random {formatCount(points.rows.length)} of {formatCount(points.total)} rows.
      {/if}
      {#if held.length > 0}
        <details>
          <summary class="link">Held values</summary>
          <p>{held.map(({ name, value }) => `${name} = ${value}`).join(' · ')}</p>
        </details>
      {/if}
    </figcaption>
  {/if}
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }
  details,
  summary {
    display: inline;
    cursor: pointer;
  }
  details p {
    max-height: 72px;
    margin-top: var(--space-1);
    overflow-y: auto;
  }
</style>
