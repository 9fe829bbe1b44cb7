<script lang="ts">
  import type { LearningCurve } from '@core/selection/evaluation';
  import { findMetric } from '@core/selection/metrics';
  import { plotImage } from '../charts/figure';
  import { lineLegend, linePlot, type Lines } from '../charts/line-plot';
  import LineChart from '../charts/LineChart.svelte';
  import type { FitSession } from '../fit/fit-session.svelte';
  import PaneFooter from '../fit/PaneFooter.svelte';
  import { theme } from '../ui/theme.svelte';
  import AnalysisFrame from './AnalysisFrame.svelte';
  import { formatMetric } from './format';
  import { INTERVAL_HEADER, intervalCells } from './tables';

  let { session }: { session: FitSession } = $props();

  function linesOf({ metric, steps }: LearningCurve): Lines {
    const { label, isShare } = findMetric(metric);
    const scaled = (value: number | null) => (value ?? NaN) * (isShare ? 100 : 1);
    const x = steps.map(({ rows }) => rows);
    const band = steps.map(
      ({ interval }) => interval && ([scaled(interval[0]), scaled(interval[1])] as const),
    );
    return {
      x: { label: 'Training rows' },
      y: { label: isShare ? `${label}, %` : label },
      series: [
        { label: 'Held out, with 95% interval', x, y: steps.map((step) => scaled(step.validation)), band },
        { label: 'Training', x, y: steps.map((step) => scaled(step.training)) },
      ],
    };
  }

  const tableOf = ({ metric, steps, baseline }: LearningCurve) => [
    ['training rows', `training ${metric}`, `held-out ${metric}`, ...INTERVAL_HEADER, 'baseline'],
    ...steps.map((step) => [
      step.rows,
      step.training,
      step.validation,
      ...intervalCells(step.interval),
      baseline,
    ]),
  ];
</script>

<AnalysisFrame
  {session}
  analysis={session.learningCurve}
  about="Each fold is fitted again on fewer rows, to show whether more data would help."
>
  {#snippet children(curve)}<LineChart lines={linesOf(curve)} theme={theme.chart} />{/snippet}
  {#snippet footer(curve, current)}
    {const lines = $derived(linesOf(curve))}
    {const baseline = $derived(`The baseline scores ${formatMetric(curve.metric, curve.baseline)}.`)}
    <PaneFooter
      {current}
      help="If the held-out score is still improving at the right, more rows would help. {baseline}"
      save={{
        name: 'Learning curve',
        legend: lineLegend(lines.series, theme.chart),
        caption: `${session.subject}. ${baseline}`,
        png: () => plotImage(linePlot(lines, theme.chart)),
        csv: () => tableOf(curve),
      }}
    />
  {/snippet}
</AnalysisFrame>
