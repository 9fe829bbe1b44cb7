<!-- A sweep's picture with its legend, and the choice of axes when there are more than two. -->
<script lang="ts">
  import type { Setup } from '@core/project/work';
  import { findMetric } from '@core/selection/metrics';
  import { counted } from '@core/runtime/wording';
  import { findTunable } from '@core/tuning/grid';
  import Glyph from '../charts/Glyph.svelte';
  import SaveMenu from '../charts/SaveMenu.svelte';
  import Icon from '../ui/Icon.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import Select from '../ui/Select.svelte';
  import { metricInWords, scoreKind } from '../validation/format';
  import CellCard from './CellCard.svelte';
  import { isRandom } from './design';
  import { scoreScale } from '@core/views/score-scale';
  import { layOut } from './spots';
  import { describePoint, symbolOf } from '@core/views/model-names';
  import { sweepTable } from './sweep-table';
  import { legendOf, scoreOf, type SweepView } from './sweep-view';
  import SweepChart from './SweepChart.svelte';
  import type { Tuning } from './tuning.svelte';

  let { tuning, setup, onshowfit }: { tuning: Tuning; setup: Setup; onshowfit: () => void } = $props();

  let chart: ReturnType<typeof SweepChart>;
  const { session, grid, cells, done, verdict, loaded } = $derived(tuning);
  const { metric, plan } = $derived(session);
  const { settings } = $derived(session.request);
  const swept = $derived(
    tuning.axes.map(({ name, values }) => {
      const tunable = findTunable(settings, name);
      const { log, domain } = tunable.parameter;
      return { name, values, label: symbolOf(tunable), log, isWhole: domain === 'positive-integer' };
    }),
  );
  const scattered = $derived(isRandom(setup.design));
  const ordered = $derived([
    ...new Set([
      ...(swept.length > 2 ? tuning.shownAxes : []).flatMap((name) =>
        swept.filter((axis) => axis.name === name),
      ),
      // Random points spread out only along a continuous axis.
      ...swept.filter(({ isWhole }) => scattered && !isWhole),
      ...swept,
    ]),
  ]);
  const view = $derived.by((): SweepView => {
    const axes = ordered.slice(0, 2);
    const spots = layOut(axes, grid.points, cells, metric);
    const scores = spots.map((spot) => scoreOf(spot, metric));
    return {
      axes,
      spots,
      scattered,
      metric,
      scale: scoreScale(scores, findMetric(metric).higherIsBetter),
      baseline: tuning.baseline,
      best: verdict ? done[verdict.best].params : undefined,
      simplest: verdict ? done[verdict.simplest].params : undefined,
    };
  });
  const legend = $derived(legendOf(view));
  const title = $derived(
    `${scoreKind(plan)} ${metricInWords(metric)} by ${view.axes.map(({ label }) => label).join(' and ')}`,
  );
  const reading = $derived.by(() => {
    if (swept.length === 1) return 'The band is one standard error.';
    const hidden = ordered.slice(2).map(({ label }) => label);
    if (hidden.length === 0) return '';
    return view.scattered
      ? `The points also differ in ${hidden.join(', ')}.`
      : `Each tile is the best over ${hidden.join(', ')}.`;
  });

  /** Choosing the other axis's parameter swaps the two. */
  function show(place: number, name: string) {
    const names = view.axes.map((axis) => axis.name);
    tuning.shownAxes = names.map((other, at) =>
      at === place ? name : other === name ? names[place] : other,
    );
  }
</script>

<header>
  {#if setup.earlier.length > 0}
    <button class="button" title="To the grid before this refinement" onclick={() => tuning.back()}>
      <Icon name="back" />Back
    </button>
  {/if}
  <h2 class="clip" {title}>{title}</h2>
  {#if done.length > 0}
    <SaveMenu
      name="Tuning"
      {title}
      {legend}
      caption="{session.data.summary.name}, {counted(
        done.length,
        'cell',
      )}. {reading} The best score is optimistic, since it was used to choose."
      png={() => chart.image()}
      csv={() => sweepTable(done, verdict)}
    />
  {/if}
</header>
<ul aria-label="Legend">
  {#each legend as { label, shape } (label)}<li><Glyph {shape} />{label}</li>{/each}
  {#if loaded}<li><span class="loaded"></span>In Fit</li>{/if}
</ul>
{#snippet invitation()}
  <Placeholder icon="tune" title="Ready to tune">
    <p>Each cell is one model, scored on rows that it did not see.</p>
    <button class="button primary" onclick={() => tuning.run()}>Start</button>
  </Placeholder>
{/snippet}
<SweepChart
  cover={done.length === 0 && !tuning.busy && !tuning.failureOf('sweep') ? invitation : undefined}
  bind:this={chart}
  {view}
  {loaded}
  onpick={({ cell, points }) => tuning.load(cell?.params ?? points[0])}
  onrefine={(region) => tuning.refine(region)}
>
  {#snippet card(spot)}<CellCard {spot} {settings} {metric} />{/snippet}
</SweepChart>
{#if swept.length > 2}
  <div class="axes">
    {#each ['X axis', 'Y axis'] as label, place (label)}
      <Select
        {label}
        layout="beside"
        value={view.axes[place].name}
        options={swept.map((axis) => ({ value: axis.name, label: axis.label }))}
        onchange={(name) => show(place, name)}
      />
    {/each}
  </div>
{/if}
<footer class="help">
  <p>{reading} Click a cell to load it into Fit, or drag to refine a region.</p>
  <p role="status">
    {#if loaded}
      Fit has {describePoint(settings, loaded)}. <button class="link" onclick={onshowfit}>Show in Fit</button>
    {/if}
  </p>
</footer>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: var(--control);
  }
  h2 {
    flex: 1;
  }
  ul,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  ul {
    flex-wrap: wrap;
    column-gap: var(--space-3);
    margin-top: calc(-1 * var(--space-2));
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .loaded {
    width: 11px;
    height: 11px;
    margin-right: 2px;
    border: 2px solid var(--accent);
    border-radius: 3px;
  }
  .axes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 200px));
    gap: var(--space-4);
  }
  footer p {
    min-height: 1.4em;
  }
</style>
