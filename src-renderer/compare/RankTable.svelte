<!-- Models from best to worst, each with its interval as a bar and its paired difference from the leader. -->
<script lang="ts" generics="Row extends Standing">
  import type { Snippet } from 'svelte';
  import { findMetric } from '@core/selection/metrics';
  import { formatInterval, formatMetric } from '../validation/format';
  import Letter from './Letter.svelte';
  import {
    barScale,
    formatDifference,
    formatDifferenceInterval,
    verdictOf,
    type Standing,
  } from './standings';

  interface Props {
    label: string;
    standings: Row[];
    metric: string;
    /** Heads the scores. */
    scoreName: string;
    baseline: number | null;
    /** One more column. */
    extra?: { heading: string; cell: Snippet<[Row]> };
  }
  let { label, standings, metric, scoreName, baseline, extra }: Props = $props();

  const { higherIsBetter, isShare, task } = $derived(findMetric(metric));
  const scale = $derived(barScale(standings, metric, baseline));
  const at = (score: number) => `${100 * scale(score)}%`;
</script>

{#snippet baselineRule()}
  {#if baseline !== null}<span class="rule" style:left={at(baseline)}></span>{/if}
{/snippet}

<table aria-label={label} class="figures">
  <thead>
    <tr>
      <th class="model">Model</th>
      <th class="score" title="With its 95% interval.">{scoreName}</th>
      <th class="clip">{higherIsBetter ? 'Higher' : 'Lower'} is better</th>
      <th class="gap" title="The difference on the same held-out rows, with its 95% interval.">
        Against the leader{isShare ? ', in points' : ''}
      </th>
      {#if extra}<th class="extra">{extra.heading}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each standings as standing (standing.key)}
      {const { letter, title, detail, score, interval, difference, trouble } = $derived(standing)}
      {const isClose = $derived(score !== null && !difference?.distinguishable)}
      <tr class={{ close: isClose }}>
        <th scope="row">
          <div class="name">
            {#if letter}<Letter {letter} />{/if}
            <div>
              <p class="clip" {title}>{title}</p>
              <p class={['clip', trouble ? 'problem' : 'help']} title={trouble ?? detail}>
                {trouble ?? detail}
              </p>
            </div>
          </div>
        </th>
        <td>
          <p class="value">{score === null ? '–' : formatMetric(metric, score)}</p>
          <p class="help clip">{formatInterval(metric, interval)}</p>
        </td>
        <td class="bars">
          <div aria-hidden="true">
            {@render baselineRule()}
            {#if interval}
              <span class="bar" style:left={at(interval[0])} style:right="calc(100% - {at(interval[1])})"
              ></span>
            {/if}
            {#if score !== null}<span class="dot" style:left={at(score)}></span>{/if}
          </div>
        </td>
        <td>
          <p class="verdict">{verdictOf(standing)}</p>
          {#if difference}
            {const range = $derived(formatDifferenceInterval(metric, difference.interval))}
            {const text = $derived(formatDifference(metric, difference.value) + (range && ` (${range})`))}
            <p class="help clip" title={text}>{text}</p>
          {/if}
        </td>
        {#if extra}<td>{@render extra.cell(standing)}</td>{/if}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row" class="clip">Baseline: {task === 'regression' ? 'the mean' : 'commonest class'}</th>
      <td>{formatMetric(metric, baseline)}</td>
      <td class="bars"><div aria-hidden="true">{@render baselineRule()}</div></td>
      <td colspan={extra ? 2 : 1}></td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: var(--text-sm);
  }
  th,
  td {
    padding: 3px var(--space-3) 3px 0;
    font-weight: 400;
    line-height: 1.35;
    text-align: left;
  }
  thead th,
  tfoot {
    color: var(--ink-faint);
    vertical-align: bottom;
  }
  tbody tr,
  tfoot tr {
    border-top: 1px solid var(--line);
  }
  tbody tr {
    height: 40px;
  }
  .model {
    width: 27%;
  }
  .score {
    width: 104px;
  }
  .gap {
    width: 176px;
  }
  .extra {
    width: 150px;
  }
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .name div {
    min-width: 0;
  }
  .name p:first-child,
  .value,
  .close .verdict {
    font-weight: 600;
  }
  .close .verdict {
    color: var(--accent);
  }
  .bars {
    position: relative;
  }
  .bars div {
    position: absolute;
    inset: 0 var(--space-5) 0 0;
    --mark: var(--ink-faint);
  }
  .close .bars div {
    --mark: var(--accent);
  }
  .bars span {
    position: absolute;
    top: 50%;
  }
  .bars .rule {
    inset-block: 0;
    border-left: 1px dashed var(--ink-faint);
  }
  .bar {
    height: 6px;
    margin-top: -3px;
    border-radius: 3px;
    background: var(--mark);
    opacity: 0.35;
  }
  .dot {
    width: 10px;
    height: 10px;
    margin: -5px;
    border-radius: 50%;
    background: var(--mark);
  }
</style>
