<!-- The middle of the Tune screen: the sweep's picture, or why there is none. -->
<script lang="ts">
  import { findMetric } from '@core/selection/metrics';
  import Offer from '../fit/Offer.svelte';
  import Notice from '../ui/Notice.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import { metricInWords } from '../validation/format';
  import SweepPane from './SweepPane.svelte';
  import type { Tuning } from './tuning.svelte';

  let { tuning, onshowfit }: { tuning: Tuning; onshowfit: () => void } = $props();

  const { session, setup, grid, complete, done, verdict } = $derived(tuning);
  const failure = $derived(tuning.failureOf(setup ? 'sweep' : 'propose'));
  const allFailed = $derived(complete && done.every(({ status }) => status === 'failed'));
</script>

<div class="stage">
  {#if session.obstacle}<Offer {session} estimate={session.obstacle} />{/if}
  {#if setup && grid.points.length > 0}
    {#if failure || allFailed}
      <Notice tone="error" title="This sweep could not be scored">{failure ?? done[0].message}</Notice>
    {:else if complete && !verdict}
      <Notice tone="warning" title="No cell has a value for {metricInWords(session.metric)}">
        {findMetric(session.metric).needsProbabilities
          ? 'It needs probabilities: turn them on in Fit, or choose another metric.'
          : 'Choose another metric or another way of validating.'}
      </Notice>
    {/if}
    <SweepPane {tuning} {setup} {onshowfit} />
  {:else if grid.problem}
    <Placeholder icon="error" title="This grid is too large"><p>{grid.problem}</p></Placeholder>
  {:else if setup}
    <Placeholder icon="tune" title="Nothing to tune">
      <p>Tick one parameter for a curve, or two for a heatmap.</p>
    </Placeholder>
  {:else if tuning.busy}
    <Placeholder icon="busy" title="Proposing ranges from the data" />
  {:else}
    <Placeholder
      icon={failure ? 'error' : 'tune'}
      title={failure ? 'This model cannot be tuned' : 'No ranges yet'}
    >
      {#if failure}<p>{failure}</p>{/if}
      <button class="button" onclick={() => tuning.propose()}>
        {failure ? 'Try again' : 'Propose ranges'}
      </button>
    </Placeholder>
  {/if}
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    padding: 10px var(--space-4) var(--space-3);
    background: var(--surface);
  }
</style>
