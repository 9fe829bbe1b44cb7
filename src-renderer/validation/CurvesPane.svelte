<!-- How well the held-out scores rank the classes, and with two classes where to cut them. -->
<script lang="ts">
  import { asksProbabilities } from '@core/learners/catalog';
  import { plotImage } from '../charts/figure';
  import { lineLegend, linePlot } from '../charts/line-plot';
  import LineChart from '../charts/LineChart.svelte';
  import type { FitSession } from '../fit/fit-session.svelte';
  import PaneFooter from '../fit/PaneFooter.svelte';
  import type { StageView } from '../fit/stage-view.svelte';
  import type { Validated } from '../fit/validation.svelte';
  import { withThreshold } from '../settings/edits';
  import Placeholder from '../ui/Placeholder.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import { theme } from '../ui/theme.svelte';
  import { CURVE_KINDS, curveLines, curveTable, operatingRates, type CurveKind } from './class-curves';
  import HeldOut from './HeldOut.svelte';
  import ThresholdField from './ThresholdField.svelte';

  let { session, validated, view }: { session: FitSession; validated: Validated; view: StageView } = $props();

  const KINDS = (Object.keys(CURVE_KINDS) as CurveKind[]).map((value) => ({
    value,
    label: CURVE_KINDS[value].label,
  }));
  const kind = $derived(view.curves);
  const { curves, classes, confusion } = $derived(validated.result);
  const { settings } = $derived(session.request);

  /** More curves than colours could not be told apart, so then they come one at a time. */
  const fitsTogether = $derived(curves.length <= theme.chart.classes.length);
  let chosen = $state(-1);
  const place = $derived(Math.max(Math.min(chosen, curves.length - 1), fitsTogether ? -1 : 0));
  const shown = $derived(place < 0 ? curves : [curves[place]]);

  /** Where the slider is while it moves. */
  let moving = $state<number>();
  const binary = $derived(classes.length === 2 ? curves[0] : undefined);
  const rates = $derived(
    binary && confusion ? operatingRates(binary, confusion, moving ?? settings.threshold) : null,
  );
  const lines = $derived(curveLines(kind, shown, classes, rates));
  const before = $derived(validated.request.settings);
  const sameScale = $derived(
    before.model === settings.model && !before.probabilities === !settings.probabilities,
  );
</script>

<header>
  <Segmented label="Curve" value={kind} options={KINDS} onchange={(value) => (view.curves = value)} />
  {#if curves.length > 1}
    <Select
      label="Class"
      layout="beside"
      value={String(place)}
      options={[
        ...(fitsTogether ? [{ value: '-1', label: 'Each' }] : []),
        ...curves.map((curve, index) => ({ value: String(index), label: classes[curve.class] })),
      ]}
      onchange={(value) => (chosen = Number(value))}
    />
  {/if}
</header>
<HeldOut {session}>
  {#if lines}
    <LineChart {lines} theme={theme.chart} />
  {:else if kind === 'calibration' && !asksProbabilities(before)}
    <Placeholder icon="fit" title="This model gives no probabilities">
      <p>With them, this plot shows whether rows given 80% are right 80% of the time.</p>
      <button class="button" onclick={() => session.addProbabilities()}> Estimate probabilities </button>
    </Placeholder>
  {:else}
    <Placeholder icon="fit" title="There is no such curve">
      <p>
        {kind === 'calibration'
          ? 'There were too few rows to estimate probabilities.'
          : 'It needs folds that hold rows both of the class and of others. Try cross-validation with larger folds.'}
      </p>
    </Placeholder>
  {/if}
</HeldOut>
{#if binary && rates && kind !== 'calibration'}
  <ThresholdField
    stops={binary.thresholds.threshold}
    value={settings.threshold}
    isProbability={!!binary.calibration}
    positive={classes[1]}
    {rates}
    disabled={!sameScale}
    bind:moving
    onchange={(threshold) => session.setSettings(withThreshold(settings, threshold))}
  />
{/if}
{#if lines}
  {const { label, help } = $derived(CURVE_KINDS[kind])}
  <PaneFooter
    {help}
    current={!!session.validated}
    save={{
      name: `${label} curve`,
      legend: lineLegend(lines.series, theme.chart),
      caption: `${session.subject}.${classes.length > 2 ? ' Each class is set against the rest.' : ''}`,
      png: () => plotImage(linePlot(lines, theme.chart), 600, 560),
      csv: () => curveTable(kind, curves, classes),
    }}
  />
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 180px);
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
