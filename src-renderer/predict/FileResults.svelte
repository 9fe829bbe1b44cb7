<!-- How the predictions compare with the file's own target, and what was odd about the file. -->
<script lang="ts">
  import type { ModelCard, Outcome } from '@core/prediction/results';
  import { counted } from '@core/runtime/wording';
  import { metricsOf } from '@core/selection/metrics';
  import CommonMistakes from '../charts/CommonMistakes.svelte';
  import ConfusionMatrix from '../charts/ConfusionMatrix.svelte';
  import Facts from '../ui/Facts.svelte';
  import Notice from '../ui/Notice.svelte';
  import { formatMetric } from '../validation/format';
  import Headline from './Headline.svelte';

  let { outcome, card }: { outcome: Outcome; card: ModelCard } = $props();

  const MOST_COMPACT_CLASSES = 5;
  const { score, warnings } = $derived(outcome);
</script>

<aside class="panel" aria-label="Results">
  {#if score}
    {const { metrics, confusion } = $derived(score)}
    {const shown = $derived(metricsOf(card.problem.task).filter(({ name }) => name in metrics))}
    <section class="section">
      <Headline label="{shown[0].label} on this file">
        {formatMetric(shown[0].name, metrics[shown[0].name])}
      </Headline>
      <Facts
        facts={shown
          .slice(1)
          .map(({ name, label, help }) => ({ name: label, value: formatMetric(name, metrics[name]), help }))}
      />
      <p class="help">From {counted(score.rows, 'row')} with a value for {card.problem.target}.</p>
    </section>
    {#if confusion}
      {const classes = $derived([...card.classes, '(other)'].slice(0, confusion.length))}
      {#if classes.length <= MOST_COMPACT_CLASSES}
        <section class="section"><ConfusionMatrix {confusion} {classes} compact /></section>
      {:else}
        <CommonMistakes {confusion} {classes} />
      {/if}
    {/if}
  {/if}
  {#if warnings.length > 0}
    <section class="section" aria-label="Warnings">
      {#each warnings as warning, index (index)}<Notice tone="warning">{warning}</Notice>{/each}
    </section>
  {/if}
</aside>

<style>
  aside {
    border-left: 1px solid var(--line);
    background: var(--page);
  }
</style>
