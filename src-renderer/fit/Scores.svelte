<script lang="ts">
  import Facts from '../ui/Facts.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import type { FitSession } from './fit-session.svelte';
  import { HEADLINES, formatMetric } from './metrics';

  let { session }: { session: FitSession } = $props();

  const { task } = $derived(session.request.problem);
  const { metric, label, baseline } = $derived(HEADLINES[task]);
  const { validated, validation, fitted, current } = $derived(session);
  const facts = $derived.by(() => {
    const score = (metrics: Parameters<typeof formatMetric>[0] | undefined, name = metric) =>
      metrics ? formatMetric(metrics, name) : '–';
    const training = fitted?.result.training;
    const rest = [
      {
        name: `Training ${label}`,
        value: score(training?.metrics),
        help: 'On the rows that the model was fitted to, so optimistic.',
      },
      {
        name: `Baseline ${label}`,
        value: score((validated ?? training)?.baseline),
      },
    ];
    if (task === 'classification') return rest;
    return [
      { name: 'Cross-validated R²', value: score(validated?.metrics, 'r2') },
      { name: 'Cross-validated MAE', value: score(validated?.metrics, 'mae') },
      ...rest,
    ];
  });
</script>

<section class="section" aria-label="Scores">
  <div>
    <h2>Cross-validated {label}</h2>
    <output class={['figures', { absent: !validated }]} aria-label="Cross-validated {label}">
      {validated ? formatMetric(validated.metrics, metric) : '–'}
    </output>
    <p class="help state">
      {#if validated}
        {validated.method}
      {:else if validation.busy || session.busy}
        <Spinner /> {validation.busy ? 'Validating…' : 'Waiting for the fit…'}
      {:else if validation.failure}
        <span class="problem">{validation.failure}</span>
      {:else if current}
        Stopped. <button class="link" onclick={() => validation.schedule(session.request)}>Validate</button>
      {:else}
        These settings have no model yet.
      {/if}
    </p>
  </div>
  <div class={{ stale: !current }} aria-busy={!current}><Facts {facts} /></div>
  <p class="help">The baseline always predicts {baseline}.</p>
</section>

<style>
  output {
    display: block;
    overflow: hidden;
    font-size: var(--text-display);
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.3;
    text-overflow: ellipsis;
  }
  .absent {
    color: var(--line-strong);
  }
  .state {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
