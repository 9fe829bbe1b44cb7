<!-- One term in symbols, which no slider changes. A combination has its numbers, set once the controls rest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { familyOf } from '@core/kernels/catalog';
  import type { KernelNode } from '@core/kernels/expression';
  import { kernelTex } from '@core/kernels/tex';
  import { afterRest } from '../fit/rest';
  import Formula from '../ui/Formula.svelte';

  let { kernel }: { kernel: KernelNode } = $props();

  const REST_MS = 120;
  const texOf = (node: KernelNode) =>
    node.kind === 'term' ? `k(x, z) = ${familyOf(node).tex}` : kernelTex(node);

  let tex = $state(untrack(() => texOf(kernel)));
  $effect(() => {
    const node = kernel;
    if (node.kind !== 'term') return afterRest(REST_MS, () => (tex = texOf(node)));
    tex = texOf(node);
  });
</script>

<div><Formula display {tex} /></div>

<style>
  div {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--sunken);
    font-size: var(--text-md);
  }
</style>
