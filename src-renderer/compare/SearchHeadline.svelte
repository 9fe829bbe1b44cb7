<!-- The nested score beside the model that the search chose. -->
<script lang="ts">
  import type { Settings } from '@core/learners/settings';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import { metricInWords } from '../validation/format';
  import Score from '../validation/Score.svelte';
  import type { Comparison } from './comparison.svelte';
  import { modelDetail, modelTitle } from '@core/views/model-names';

  interface Props {
    comparison: Comparison;
    metric: string;
    onopen: (settings: Settings) => void;
  }
  let { comparison, metric, onopen }: Props = $props();

  const { found, status, outdated } = $derived(comparison.search);
  const nested = $derived(found?.nested);
  const best = $derived(found?.candidates.find(({ score }) => score !== null));
  const note = $derived.by(() => {
    if (nested) return 'The whole search, repeated inside each fold. This is the score to report.';
    if (status === 'running') return 'Comes last, when the whole search has been repeated inside each fold.';
    return status === 'cancelled' ? 'Cancelled before there was one.' : 'It could not be worked out.';
  });
  /** "Gaussian SVM in 4, Polynomial SVM in 1" */
  const choices = $derived.by(() => {
    const titles = nested?.choices.map(({ settings }) => modelTitle(settings)) ?? [];
    return [...new Set(titles)]
      .map((title) => ({ title, folds: titles.filter((other) => other === title).length }))
      .sort((a, b) => b.folds - a.folds)
      .map(({ title, folds }) => `${title} in ${folds} of ${titles.length}`)
      .join(', ');
  });

  function compare(settings: Settings) {
    comparison.add(settings);
    comparison.view = 'panels';
  }
</script>

<div class="headline">
  <Score
    label="Nested {metricInWords(metric)}"
    {metric}
    value={nested?.metrics[metric]}
    interval={nested?.intervals[metric]}
    baseline={(nested ?? found)?.baseline[metric]}
    {note}
  />
  {#if best}
    <section aria-label="Best model">
      <h2>{status === 'finished' ? 'Best model' : 'Best so far'}</h2>
      <p class="title">{modelTitle(best.settings)}</p>
      <p class="figures">{modelDetail(best.settings)}</p>
      {#if nested}<p class="help">Across the folds, the search chose {choices}.</p>{/if}
      <div class="buttons">
        <button class="button" disabled={outdated} onclick={() => onopen(best.settings)}>
          <Icon name="fit" />Open in Fit
        </button>
        <button class="button" disabled={outdated} onclick={() => compare(best.settings)}>
          <Icon name="plus" />Add as a panel
        </button>
      </div>
    </section>
  {/if}
</div>
{#if nested?.converged === false}
  <Notice tone="warning" title="Not converged in every fold">The nested score may mislead.</Notice>
{/if}

<style>
  .headline {
    display: grid;
    grid-template-columns: 260px minmax(0, 1fr);
    gap: var(--space-5);
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--page);
  }
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding-left: var(--space-5);
    border-left: 1px solid var(--line);
  }
  .title {
    font-size: var(--text-xl);
    font-weight: 600;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: auto;
    padding-top: var(--space-2);
  }
</style>
