<script lang="ts">
  import type { FitResult } from '@core/protocol/calls';
  import Facts from '../ui/Facts.svelte';
  import Icon from '../ui/Icon.svelte';
  import MistakesChart from './MistakesChart.svelte';
  import { solverFacts } from './solver-facts';

  let { result }: { result: FitResult } = $props();

  const { converged, perceptron } = $derived(result.report);
</script>

<header>
  <h2>Solver</h2>
  <p class={{ failed: !converged }}>
    <Icon name={converged ? 'check' : 'warning'} size={14} />{converged ? 'Converged' : 'Not converged'}
  </p>
</header>
<Facts facts={solverFacts(result)} />
{#if perceptron}<MistakesChart mistakes={perceptron.mistakes} />{/if}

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
