<!-- The tooltip of one point in a model's picture. -->
<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import type { PictureView } from './picture-plot';
  import RowCard from './RowCard.svelte';

  let { view, data, index }: { view: PictureView; data: OpenedData; index: number } = $props();

  const SUPPORT_NOTES = [undefined, 'free support vector', 'bounded support vector'];
  const { points, x, y } = $derived(view.picture);
</script>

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
