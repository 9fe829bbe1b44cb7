<script lang="ts">
  import type { OpenedData } from '@core/protocol/calls';
  import type { Evaluation } from '@core/selection/evaluation';
  import type { ChartTheme } from './chart-theme';
  import ChartFrame from './ChartFrame.svelte';
  import { predictedPlot, residualPlot } from './error-plots';
  import RowCard from './RowCard.svelte';

  interface Props {
    kind: 'predicted' | 'residuals';
    points: Evaluation['points'];
    data: OpenedData;
    target: string;
    theme: ChartTheme;
    hovered?: number | null;
  }
  let { kind, points, data, target, theme, hovered = $bindable(null) }: Props = $props();
  const plot = $derived((kind === 'predicted' ? predictedPlot : residualPlot)(points, theme));
</script>

<ChartFrame {plot} bind:hovered>
  {#snippet tooltip(index)}
    <RowCard
      {data}
      {target}
      classes={[]}
      row={points.rows[index]}
      actual={points.actual[index]}
      predicted={points.predicted[index]}
    />
  {/snippet}
</ChartFrame>
