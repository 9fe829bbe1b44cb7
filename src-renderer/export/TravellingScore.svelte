<script lang="ts">
  import type { ValidatedScore } from '@core/learners/model';
  import { findMetric } from '@core/selection/metrics';
  import { capitalise } from '../ui/format';
  import { formatMetric } from '../validation/format';

  let { score, metric, pending }: { score: ValidatedScore | null; metric: string; pending: boolean } =
    $props();

  const shown = $derived(!score || metric in score.metrics ? metric : Object.keys(score.metrics)[0]);
</script>

<div role="status" aria-label="Score in the file">
  <p class="help">The file says what the model was trained on, its settings, and this score.</p>
  {#if score}
    <p>
      <strong class="figures">{findMetric(shown).label} {formatMetric(shown, score.metrics[shown])}</strong>
      <span>{capitalise(score.method)}</span>
    </p>
  {:else}
    <p>
      <strong>Not validated</strong>
      {#if pending}<span>Validation is still running. Wait for it to export the score too.</span>{/if}
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 2px;
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: var(--space-1);
    font-weight: 600;
  }
  span {
    color: var(--ink-soft);
  }
</style>
