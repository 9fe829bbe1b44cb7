<script lang="ts">
  import { tick } from 'svelte';
  import { familyOf } from '@core/kernels/catalog';
  import { kernelTerms, mapTerms, printKernel, type KernelTerm } from '@core/kernels/expression';
  import { parseKernel } from '@core/kernels/parse';
  import type { Settings } from '@core/learners/settings';
  import KernelBuilder from './builder/KernelBuilder.svelte';
  import { resolvedKernelParameters, type LastFit } from './edits';
  import type { Columns } from './kernel-columns';
  import KernelChoice from './KernelChoice.svelte';
  import KernelFormula from './KernelFormula.svelte';
  import TermFields from './TermFields.svelte';

  interface Props {
    settings: Settings;
    columns: Columns;
    lastFit: LastFit | null;
    building: boolean;
    onchange: (kernel: string) => void;
  }
  let { settings, columns, lastFit, building = $bindable(), onchange }: Props = $props();

  const text = $derived(settings.kernel);
  const kernel = $derived(parseKernel(text));
  const single = $derived(kernel.kind === 'term' ? familyOf(kernel) : undefined);
  const resolved = $derived(resolvedKernelParameters(settings, lastFit));

  /** The builder is tall, so the panel scrolls to give it the room. */
  async function toggle({ currentTarget: link }: { currentTarget: HTMLElement }) {
    building = !building;
    await tick();
    if (building) link.scrollIntoView({ block: 'start' });
  }

  function setTerm(old: KernelTerm, changed: KernelTerm) {
    onchange(printKernel(mapTerms(kernel, (term) => (term === old ? changed : term))));
  }
</script>

<KernelChoice {kernel} {columns} help={single?.help} {onchange}>
  <button class="link" aria-expanded={building} onclick={toggle}>
    {building ? 'Close builder' : 'Open builder'}
  </button>
</KernelChoice>
<KernelFormula {kernel} />
{#if building}
  <KernelBuilder {text} {kernel} {columns} {resolved} {onchange} />
{:else}
  {#each kernelTerms(kernel) as term, index (`${index} ${term.family}`)}
    {#if !single}<h3 class="help">Term {index + 1}: {familyOf(term).label}</h3>{/if}
    <TermFields {term} {columns} resolved={resolved[index]} onchange={(changed) => setTerm(term, changed)} />
  {/each}
{/if}

<style>
  .link {
    scroll-margin-top: calc(var(--space-7) * 2.5);
  }
</style>
