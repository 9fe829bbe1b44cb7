<!-- The nested score if it is wanted, and the best cell's own, which always says that it is optimistic. -->
<script lang="ts">
  import Facts from '../ui/Facts.svelte';
  import { capitalise } from '../ui/format';
  import Spinner from '../ui/Spinner.svelte';
  import { formatMetric, metricInWords } from '../validation/format';
  import Score from '../validation/Score.svelte';
  import type { Tuning } from './tuning.svelte';

  let { tuning }: { tuning: Tuning } = $props();

  const { session, done, verdict, nested, baseline, busy } = $derived(tuning);
  const { metric } = $derived(session);
  const best = $derived(verdict ? done[verdict.best] : undefined);
  const label = $derived(`Tuned ${metricInWords(metric)}`);
  const show = (figure: number | null | undefined, digits?: number) =>
    figure === undefined ? '–' : formatMetric(metric, figure, digits);
  const failure = $derived(tuning.failureOf('nested'));
</script>

{#if tuning.wantsNested}
  <section class="section" aria-label="Nested score">
    <Score
      label="Nested {metricInWords(metric)}"
      {metric}
      value={nested?.metrics[metric]}
      interval={nested?.intervals[metric]}
      baseline={nested?.baseline[metric] ?? baseline}
      note={nested && `${capitalise(nested.method)}. No row was scored by a model that it helped to tune.`}
    />
    {#if failure}
      <p class="problem" role="alert">{failure}</p>
    {:else if !nested}
      <p class="help state">
        {#if busy === 'nested'}<Spinner />Tuning inside each fold…
        {:else if busy === 'sweep'}<Spinner />Waiting for the sweep…
        {:else}Not run for this grid and metric yet.{/if}
      </p>
    {:else if tuning.setup?.earlier.length}
      <p class="help">
        This region was picked after seeing every row's result, so the whole grid's nested score is the safer
        one to report.
      </p>
    {/if}
  </section>
{/if}
<section class="section" aria-label="Tuned score">
  <div class={{ headline: !tuning.wantsNested }}>
    <h2>{label}</h2>
    <p class="score">
      <output class={['figures', { absent: !best }]} aria-label={label}>{show(best?.metrics[metric])}</output>
      {#if best}<span class="tag">Optimistic</span>{/if}
    </p>
    {#if !tuning.wantsNested}
      <Facts
        facts={[
          { name: 'Standard error', value: show(best?.standardErrors[metric], 2) },
          { name: 'Baseline', value: show(baseline) },
        ]}
      />
      <p class="help note">
        The same rows choose the best cell and score it. For a score to publish,
        <button class="link" onclick={() => tuning.setNested(true)}>nest the validation</button>.
      </p>
    {/if}
  </div>
</section>

<style>
  .score,
  .state {
    display: flex;
    align-items: center;
    gap: 0 var(--space-2);
  }
  .score {
    flex-wrap: wrap;
  }
  output {
    font-size: var(--text-xl);
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }
  .headline .score {
    margin-bottom: var(--space-1);
  }
  .headline output {
    font-size: var(--text-display);
  }
  .absent {
    color: var(--line-strong);
  }
  .tag {
    padding: 2px var(--space-2);
    border-radius: var(--radius-md);
    background: var(--warning-wash);
    color: var(--warning);
    font-size: var(--text-xs);
    font-weight: 500;
  }
  .note {
    margin-top: var(--space-2);
  }
</style>
