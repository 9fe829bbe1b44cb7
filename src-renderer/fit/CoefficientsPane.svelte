<script lang="ts">
  import type { Coefficients } from '@core/learners/model';
  import CoefficientBars from '../charts/CoefficientBars.svelte';
  import Select from '../ui/Select.svelte';
  import type { FitSession } from './fit-session.svelte';
  import Freshness from './Freshness.svelte';

  let { session, outputs }: { session: FitSession; outputs: Coefficients[] } = $props();

  let chosen = $state(0);
  const index = $derived(Math.min(chosen, outputs.length - 1));
</script>

<Freshness shown={outputs} current={!!session.current} busy={session.busy}>
  <div class="list"><CoefficientBars output={outputs[index]} /></div>
</Freshness>
<footer>
  {#if outputs[index].class !== null}
    <Select
      label="In favour of"
      layout="beside"
      value={String(index)}
      options={outputs.map((output, place) => ({ value: String(place), label: output.class ?? '' }))}
      onchange={(value) => (chosen = Number(value))}
    />
  {/if}
  <p class="help">Bars compare the features after scaling; “per unit” is in the data’s own units.</p>
</footer>

<style>
  .list {
    position: relative;
    overflow-y: auto;
  }
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  p {
    flex: 1;
  }
</style>
