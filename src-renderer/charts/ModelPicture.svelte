<!-- The picture of one model: legend, plot and caption. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import type { ChartTheme } from './chart-theme';
  import ChartFrame from './ChartFrame.svelte';
  import { ALL_OVERLAYS, picturePlot, type Overlays, type PictureView } from './picture-plot';
  import PictureCaption from './PictureCaption.svelte';
  import PictureLegend from './PictureLegend.svelte';
  import PictureRow from './PictureRow.svelte';

  interface Props {
    view: PictureView;
    data: OpenedData;
    theme: ChartTheme;
    hovered?: number | null;
    overlays?: Overlays;
  }
  let { view, data, theme, hovered = $bindable(null), overlays = $bindable(ALL_OVERLAYS) }: Props = $props();

  const plot = $derived(picturePlot(view, overlays, theme));
</script>

<figure>
  <PictureLegend {view} {theme} bind:overlays />
  <ChartFrame {plot} bind:hovered>
    {#snippet tooltip(index)}
      <PictureRow {view} {data} {index} />
    {/snippet}
  </ChartFrame>
  <figcaption><PictureCaption picture={view.picture} /></figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }
  figcaption:empty {
    display: none;
  }
</style>
