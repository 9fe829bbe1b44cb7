<!-- The tooltip of one point in a model's picture. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import type { PictureView } from './picture-plot';
  import RowCard from './RowCard.svelte';

  let { view, data, index }: { view: PictureView; data: OpenedData; index: number } = $props();

  const SUPPORT_NOTES = [undefined, 'free support vector', 'bounded support vector'];
  const { points, x, y, shows, cells } = $derived(view.picture);
</script>

<RowCard
  {data}
  target={shows === 'outliers' ? '' : view.target}
  classes={view.classes}
  row={points.rows[index]}
  actual={shows === 'outliers' || !view.target ? undefined : points.actual[index]}
  predicted={shows === 'data' ? undefined : points.predicted[index]}
  {cells}
  note={SUPPORT_NOTES[points.support[index]]}
  first={[x.label, y.label]}
/>
