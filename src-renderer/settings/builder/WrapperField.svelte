<!-- A multiple, a power or a normalisation of a part. -->
<script lang="ts">
  import { MULTIPLE, POWER } from '@core/kernels/numbers';
  import Icon from '../../ui/Icon.svelte';
  import ParameterField from '../ParameterField.svelte';
  import type { Wrapper } from './tree';

  /** Null removes it. */
  let { wrapper, onchange }: { wrapper: Wrapper; onchange: (wrapper: Wrapper | null) => void } = $props();
</script>

{#snippet remove(name: string)}
  <button aria-label="Remove the {name}" title="Remove" onclick={() => onchange(null)}>
    <Icon name="close" size={14} />
  </button>
{/snippet}

<div class="wrapper">
  {#if wrapper.kind === 'scaled'}
    <ParameterField
      parameter={MULTIPLE}
      value={wrapper.factor}
      onchange={(factor = 1) => onchange({ ...wrapper, factor })}
    >
      {#snippet controls()}{@render remove('multiple')}{/snippet}
    </ParameterField>
  {:else if wrapper.kind === 'power'}
    <ParameterField
      parameter={POWER}
      value={wrapper.exponent}
      onchange={(exponent = 1) => onchange({ ...wrapper, exponent })}
    >
      {#snippet controls()}{@render remove('power')}{/snippet}
    </ParameterField>
  {:else}
    <div class="row"><strong>Normalised</strong>{@render remove('normalisation')}</div>
    <p class="help">Rescaled so that k(x, x) = 1, whatever the size of a row.</p>
  {/if}
</div>

<style>
  .wrapper {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  strong {
    font-weight: 600;
  }
  button {
    padding: 5px;
    border-radius: var(--radius-sm);
    color: var(--ink-faint);
  }
  button:hover {
    background: var(--line);
    color: var(--ink);
  }
</style>
