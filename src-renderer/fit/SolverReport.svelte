<script lang="ts">
  import type { FitResult } from '@core/protocol/calls';
  import { centersText } from '@core/views/model-names';
  import Facts, { type Fact } from '../ui/Facts.svelte';
  import { formatCount, formatDuration, formatValue } from '../ui/format';
  import Icon from '../ui/Icon.svelte';

  let { result }: { result: FitResult } = $props();

  const { solver, converged, svm } = $derived(result.report);
  const facts = $derived.by(() => {
    const list: Fact[] = [
      { name: 'Method', value: solver },
      { name: 'Time', value: formatDuration(result.seconds) },
      { name: 'Rows fitted', value: formatCount(result.rows) },
    ];
    const centers = centersText(result.settings);
    if (centers)
      list.push({
        name: 'Kernel',
        value: 'Approximate',
        help: `Built on ${centers}, and fitted to every row.`,
      });
    if (!svm) return list;
    return list.concat(
      {
        name: 'Support vectors',
        value: formatCount(svm.supportVectors),
        help: 'The rows that the boundary rests on.',
      },
      {
        name: 'Free / bounded',
        value: `${formatCount(svm.free)} / ${formatCount(svm.bounded)}`,
        help: 'Free ones lie on the margin; bounded ones inside it or beyond.',
      },
      {
        name: 'Margin',
        value: formatValue(svm.margin ?? NaN),
        help: '1/‖w‖, for the closest pair of classes.',
      },
      {
        name: 'Objective',
        value: formatValue(svm.objective, 6),
        help: '½‖w‖² + C Σ ξ, summed over pairs of classes.',
      },
      {
        name: 'KKT gap',
        value: formatValue(svm.kktGap, 3),
        help: 'How far the solution is from the conditions for an optimum.',
      },
      { name: 'Iterations', value: formatCount(svm.iterations) },
    );
  });
</script>

<header>
  <h2>Solver</h2>
  <p class={{ failed: !converged }}>
    <Icon name={converged ? 'check' : 'warning'} size={14} />{converged ? 'Converged' : 'Not converged'}
  </p>
</header>
<Facts {facts} />

<style>
  header,
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .failed {
    color: var(--danger);
    font-weight: 600;
  }
</style>
