<!-- The common kernels in a list, and all the others one step away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { familyOf, kernelFamilies } from '@core/kernels/catalog';
  import { printKernel, type KernelNode } from '@core/kernels/expression';
  import type { KernelFamily } from '@core/kernels/family';
  import Select from '../ui/Select.svelte';
  import { newTerm, type Columns } from './kernel-columns';
  import KernelGallery from './KernelGallery.svelte';

  interface Props {
    kernel: KernelNode;
    columns: Columns;
    help?: string;
    onchange: (kernel: string) => void;
    /** Further links. */
    children?: Snippet;
  }
  let { kernel, columns, help, onchange, children }: Props = $props();

  const CUSTOM = { value: '', label: 'Custom expression' };
  let browsing = $state(false);

  const term = $derived(kernel.kind === 'term' ? kernel : undefined);
  const single = $derived(term && familyOf(term));
  const options = $derived([
    ...kernelFamilies
      .filter((family) => family.group === 'common' || family === single)
      .map(({ name, label }) => ({ value: name, label })),
    ...(single ? [] : [CUSTOM]),
  ]);
  const choose = (family: KernelFamily) => onchange(printKernel(newTerm(family, columns, term)));
</script>

<div class="choice">
  <Select
    label="Kernel"
    value={single?.name ?? CUSTOM.value}
    {options}
    {help}
    onchange={(family) => choose(familyOf({ family }))}
  />
  <div class="links">
    <button class="link" aria-haspopup="dialog" onclick={() => (browsing = true)}>More kernels…</button>
    {@render children?.()}
  </div>
  {#if browsing}
    <KernelGallery current={single?.name} {columns} onchoose={choose} onclose={() => (browsing = false)} />
  {/if}
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .links {
    display: flex;
    justify-content: space-between;
    font-size: var(--text-sm);
  }
</style>
