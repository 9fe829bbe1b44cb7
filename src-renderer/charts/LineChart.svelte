<!-- Curves with their legend; hovering a point gives its numbers. -->
<script lang="ts">
  import Facts from '../ui/Facts.svelte';
  import { formatValue } from '../ui/format';
  import type { ChartTheme } from './chart-theme';
  import ChartFrame from './ChartFrame.svelte';
  import Legend from './Legend.svelte';
  import { lineLegend, linePlot, linePoints, type Lines } from './line-plot';

  let { lines, theme }: { lines: Lines; theme: ChartTheme } = $props();

  const points = $derived(linePoints(lines.series));
</script>

<Legend entries={lineLegend(lines.series, theme)} />
<ChartFrame plot={linePlot(lines, theme)}>
  {#snippet tooltip(index)}
    {const { line, at } = $derived(points[index])}
    <h3 class="clip">{line.label}</h3>
    <Facts
      facts={[
        { name: lines.x.label, value: formatValue(line.x[at]) },
        { name: lines.y.label, value: formatValue(line.y[at]) },
      ]}
    />
  {/snippet}
</ChartFrame>

<style>
  h3 {
    margin-bottom: var(--space-2);
  }
</style>
