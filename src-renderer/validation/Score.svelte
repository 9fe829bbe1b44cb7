<!-- A headline score, never without its interval and the baseline. -->
<script lang="ts">
  import type { Interval } from '@core/selection/evaluation';
  import { BASELINE_GUESSES, findMetric } from '@core/selection/metrics';
  import Facts from '../ui/Facts.svelte';
  import { formatInterval, formatMetric } from './format';

  interface Props {
    label: string;
    metric: string;
    /** Undefined while there is no result; null where the metric has no value. */
    value: number | null | undefined;
    interval: Interval | undefined;
    baseline: number | null | undefined;
    note?: string;
  }
  let { label, metric, value, interval, baseline, note }: Props = $props();

  const show = (figure: Props['value']) => (figure === undefined ? '–' : formatMetric(metric, figure));
  const guess = $derived(BASELINE_GUESSES[findMetric(metric).task]);
  const facts = $derived([
    {
      name: '95% interval',
      value: formatInterval(metric, interval) || '–',
      help: 'Where the score on new rows is likely to lie.',
    },
    { name: 'Baseline', value: show(baseline), help: `The score of always predicting ${guess}.` },
  ]);
</script>

<div class="score">
  <h2>{label}</h2>
  <output class={['figures', { absent: typeof value !== 'number' }]} aria-label={label}>{show(value)}</output>
  <Facts {facts} />
  {#if note}<p class="help">{note}</p>{/if}
</div>

<style>
  .score {
    min-width: 0;
  }
  output {
    display: block;
    margin-bottom: var(--space-1);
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
  p {
    margin-top: var(--space-2);
  }
</style>
